import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { createAccount, passwordWorks, setPassword } from '#lib/gateways/supabase/accounts';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

export const randomPassword = () =>
  randomBytes(10)
    .toString('hex')
    .replace(/(.{5})(?!$)/g, '$1-');

/** Oldest first. */
export async function listAdmins() {
  const roles = await resultOf(
    serviceClient().from('user_roles').select('email').eq('role', 'admin').order('granted_at'),
  );
  return roles.map(({ email }) => email);
}

const findAccount = (email: string): Promise<string | null> =>
  resultOf(serviceClient().rpc('user_id_by_email', { address: email }));

/** The mail of a link that no longer works is not sent. */
export const forgetResetLink = (email: string) =>
  resultOf(serviceClient().from('password_resets').delete().eq('email', email));

/** Leaves this password as the only way into the address's account, if it has one. */
async function rekeyAccount(email: string, password: string) {
  const userId = await findAccount(email);
  if (userId) await setPassword(userId, password);
  await forgetResetLink(email);
  return userId;
}

/** The address's account, which nothing from before opens any more. An admin's is left as it is. */
export async function freshAccount(email: string) {
  const password = randomPassword();
  const known = (await listAdmins()).includes(email) ? await findAccount(email) : await rekeyAccount(email, password);
  return known ?? createAccount(email, password);
}

/** Leaves an admin who signs in with this password. No earlier password, session or link of the account opens it. */
export async function addAdmin(address: string, password: string) {
  const email = parseInput(z.email(`${address} is not an e-mail address.`), address).toLowerCase();
  if ((await listAdmins()).includes(email) && (await passwordWorks(email, password))) return;
  const user_id = (await rekeyAccount(email, password)) ?? (await createAccount(email, password));
  await resultOf(
    serviceClient().from('user_roles').upsert({ user_id, role: 'admin', email }, { ignoreDuplicates: true }),
  );
}

/** Refuses the last admin. The account stays, with a password that nobody knows, so that its edits keep their author. */
export async function removeAdmin(address: string) {
  const email = address.toLowerCase();
  await resultOf(serviceClient().rpc('remove_admin', { address: email }));
  await rekeyAccount(email, randomPassword());
}
