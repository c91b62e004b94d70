import { z } from 'zod';
import { newPasswordSchema } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { passwordWorks } from '#lib/gateways/supabase/accounts';
import type { Client } from '#lib/gateways/supabase/clients';
import { visitorKey } from '#lib/server/http/visitor';
import { forgetResetLink } from './accounts';
import { adminOf, type Admin } from './current-admin';
import { recordChange } from './record-change';
import { countPasswordTry, countTry, forgetPasswordTries } from './throttle';

const DEAD_LINK = 'This link has expired or was used already. Ask for a new one.';
const NOT_CURRENT = 'That is not your current password.';

const linkSchema = z.object({ token_hash: z.string(DEAD_LINK).regex(/^\w{1,200}$/, DEAD_LINK) });
const currentSchema = z.object({ current: z.string(NOT_CURRENT).min(1, NOT_CURRENT).max(200, NOT_CURRENT) });

/** For what a browser that was left signed in must not be enough for. Wrong tries count as those at sign-in do. */
export async function requirePassword({ email }: Admin, input: unknown, headers: Headers) {
  const { password } = parseInput(z.object({ password: currentSchema.shape.current }), input);
  await countPasswordTry(headers, email);
  if (!(await passwordWorks(email, password))) throw new Refusal(NOT_CURRENT, { field: 'password' });
  await forgetPasswordTries(headers, email);
}

/** Whoever knew the old password is signed out. */
export async function storePassword({ database, email }: Admin, password: string, headers: Headers) {
  const { error } = await database.auth.updateUser({ password });
  // A hosted project may have password rules of its own.
  if (error?.code === 'weak_password') throw new Refusal(error.message, { field: 'password' });
  if (error && error.code !== 'same_password') throw error;
  const signedOut = await database.auth.signOut({ scope: 'others' });
  if (signedOut.error) throw signedOut.error;
  await forgetResetLink(email);
  await forgetPasswordTries(headers, email);
}

export async function changePassword(admin: Admin, input: unknown, headers: Headers) {
  const { current } = parseInput(currentSchema, input);
  const { password } = parseInput(newPasswordSchema, input);
  await countPasswordTry(headers, admin.email);
  if (!(await passwordWorks(admin.email, current))) throw new Refusal(NOT_CURRENT, { field: 'current' });
  if (password === current) throw new Refusal('That is your current password. Choose another.', { field: 'password' });
  await storePassword(admin, password, headers);
}

/** Spends the link, and leaves `database` signed in. The password is read first, so that a typing slip spends nothing. */
export async function resetPassword(database: Client, input: unknown, headers: Headers) {
  const { token_hash } = parseInput(linkSchema, input);
  const { password } = parseInput(newPasswordSchema, input);
  await countTry('reset-link', visitorKey(headers));
  const { error } = await database.auth.verifyOtp({ token_hash, type: 'recovery' });
  if (error) throw [400, 401, 403, 404].includes(error.status ?? 0) ? new Refusal(DEAD_LINK) : error;
  try {
    const admin = await adminOf(database);
    if (!admin) throw new Refusal(DEAD_LINK);
    await storePassword(admin, password, headers);
    await recordChange(admin, 'Password chosen through a mailed link.', '/admin/accounts');
  } catch (failure) {
    await database.auth.signOut({ scope: 'local' });
    throw failure;
  }
}
