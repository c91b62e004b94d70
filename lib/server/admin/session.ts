import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { z } from 'zod';
import { addressSchemaOf } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { sessionClient } from '#lib/gateways/supabase/session-client';
import { adminOf } from './current-admin';
import { countPasswordTry, forgetPasswordTries } from './throttle';

const WRONG = 'That e-mail and password do not match an admin account.';
const credentialsSchema = z.object({
  email: addressSchemaOf(WRONG),
  password: z.string(WRONG).min(1, WRONG).max(200, WRONG),
});

export async function requestClient() {
  const jar = await cookies();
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

export async function signIn(input: unknown, headers: Headers) {
  const credentials = parseInput(credentialsSchema, input);
  await countPasswordTry(headers, credentials.email);
  const database = await requestClient();
  const { error } = await database.auth.signInWithPassword(credentials);
  if (error && error.status !== 400) throw error;
  if (!error && (await adminOf(database))) return forgetPasswordTries(headers, credentials.email);
  await database.auth.signOut({ scope: 'local' });
  throw new Refusal(WRONG, { status: 401 });
}

export async function signOut() {
  await (await requestClient()).auth.signOut({ scope: 'local' });
}

/** The guard for a route handler, whose caller is a script and has no use for the sign-in page. */
export async function requireAdminRequest() {
  const admin = await currentAdmin();
  if (!admin) throw new Refusal('Sign in as an admin first.', { status: 401 });
  return admin;
}
