import { z } from 'zod';
import { askService } from '#lib/gateways/ask-service';

export type AuthConfig = Record<string, unknown>;

/** A hosted project's sign-in settings, through Supabase's Management API. A change leaves what it does not name. */
export function authConfig(project: string, token: string, origin = 'https://api.supabase.com') {
  async function ask(changes?: AuthConfig) {
    const reply = await askService(new URL(`/v1/projects/${project}/config/auth`, origin), {
      method: changes && 'PATCH',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: changes && JSON.stringify(changes),
      timeoutSeconds: 60,
      maxMegabytes: 2,
    });
    return String(reply?.bytes);
  }
  return {
    read: async () => z.record(z.string(), z.unknown()).parse(JSON.parse(await ask())),
    change: (changes: AuthConfig) => ask(changes),
  };
}
