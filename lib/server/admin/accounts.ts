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

export const findAccount = (email: string): Promise<string | null> =>
  resultOf(serviceClient().rpc('user_id_by_email', { address: email }));

export const grantAdminRole = (userId: string, email: string) =>
  resultOf(
    serviceClient().from('user_roles').upsert({ user_id: userId, role: 'admin', email }, { ignoreDuplicates: true }),
  );

/** For whoever runs the server. Leaves an admin who signs in with this password, even if the account had another. */
export async function addAdmin(address: string, password: string) {
  const email = parseInput(z.email(`${address} is not an e-mail address.`), address).toLowerCase();
  const existing = await findAccount(email);
  if (existing && !(await passwordWorks(email, password))) await setPassword(existing, password);
  await grantAdminRole(existing ?? (await createAccount(email, password)), email);
}

/** Refuses the last admin. Every request checks the role, so access ends at once. */
export const removeAdmin = (address: string) =>
  resultOf(serviceClient().rpc('remove_admin', { address: address.toLowerCase() }));
