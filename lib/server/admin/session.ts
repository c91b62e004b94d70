import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { z } from 'zod';
import { addressSchemaOf } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import type { Client } from '#lib/gateways/supabase/clients';
import { sessionClient } from '#lib/gateways/supabase/session-client';
import { followConnections } from '#lib/server/keys/connections';
import { adminOf, type Admin } from './current-admin';
import type { Role } from './guards';
import { recordChange } from './record-change';
import { countPasswordTry, forgetPasswordTries } from './throttle';

const credentialsSchema = (wrong: string) =>
  z.object({ email: addressSchemaOf(wrong), password: z.string(wrong).min(1, wrong).max(200, wrong) });

export async function requestClient() {
  const jar = await cookies();
  await followConnections();
  return sessionClient({
    getAll: () => jar.getAll(),
    setAll(updates) {
      try {
        for (const { name, value, options } of updates) jar.set(name, value, options);
      } catch {
        // A page cannot set cookies. The middleware has refreshed them already.
      }
    },
  });
}

export const currentAdmin = cache(async () => adminOf(await requestClient()));

/** The guard that every admin query and action calls. Its client reads as the admin, under row-level security. */
export const requireAdmin = async () => (await currentAdmin()) ?? redirect('/admin/sign-in');

export const ADMINS: Role<Admin> = {
  current: currentAdmin,
  signInFirst: 'Sign in as an admin first',
  record: recordChange,
};

/** Whom a sign-in page lets in. */
type Door = { personOf(database: Client): Promise<object | null>; account: string };
const ADMIN_DOOR: Door = { personOf: adminOf, account: 'an admin account' };

export async function signIn(input: unknown, headers: Headers, { personOf, account } = ADMIN_DOOR) {
  const wrong = `That e-mail and password do not match ${account}.`;
  const credentials = parseInput(credentialsSchema(wrong), input);
  await countPasswordTry(headers, credentials.email);
  const database = await requestClient();
  const { error } = await database.auth.signInWithPassword(credentials);
  if (error && error.status !== 400) throw error;
  if (!error && (await personOf(database))) return forgetPasswordTries(headers, credentials.email);
  await database.auth.signOut({ scope: 'local' });
  throw new Refusal(wrong, { status: 401 });
}

export async function signOut() {
  await (await requestClient()).auth.signOut({ scope: 'local' });
}
