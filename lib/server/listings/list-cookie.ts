import { createHash, randomBytes } from 'node:crypto';
import { cookies } from 'next/headers';
import { LISTS_KEPT_DAYS } from '#lib/domain/tracking/retention';
import { settings } from '#lib/gateways/settings';

const COOKIE = 'my_list';

const keyOf = (token: string) => createHash('sha256').update(token).digest('base64url');

/** What My List and shortlists know this browser by. A visitor who has used neither has none. */
export async function currentListKey() {
  const token = (await cookies()).get(COOKIE)?.value;
  return token ? keyOf(token) : undefined;
}

/** Calls `run` with the browser's key, or a new one, and then sets or renews its cookie. */
export async function withListKey<Result>(run: (key: string) => Promise<Result>) {
  const jar = await cookies();
  const token = jar.get(COOKIE)?.value || randomBytes(24).toString('base64url');
  const result = await run(keyOf(token));
  jar.set(COOKIE, token, {
    httpOnly: true,
    sameSite: 'lax',
    secure: settings().SITE_URL.startsWith('https:'),
    maxAge: LISTS_KEPT_DAYS * 86_400,
  });
  return result;
}
