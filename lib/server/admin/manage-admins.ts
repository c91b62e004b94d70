import { z } from 'zod';
import { addressSchema, passwordSchema } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { resultOf } from '#lib/gateways/supabase/result';
import { isUnmailable } from '#lib/server/mail/held-mail';
import { addAdmin, listAdmins, randomPassword, removeAdmin } from './accounts';
import type { Admin } from './current-admin';
import { canMailResetLinks, mailResetLink } from './reset-links';

const href = '/admin/accounts';
const newAdminSchema = z.object({
  email: addressSchema,
  firstPassword: z.preprocess((text) => text || undefined, passwordSchema.optional()),
});

const adminAccountsResult = z.array(
  z.object({ email: z.string(), granted_at: z.string(), last_sign_in_at: z.string().nullable() }),
);

export async function readAccounts({ database }: Admin) {
  const accounts = await resultOf(database.rpc('admin_accounts'), adminAccountsResult);
  return { accounts, canMail: await canMailResetLinks() };
}

/** They get the typed password, or a link to choose one. */
export async function inviteAdmin(input: unknown) {
  const { email, firstPassword: password } = parseInput(newAdminSchema, input);
  if ((await listAdmins()).includes(email)) throw new Refusal(`${email} is an admin already.`, { field: 'email' });
  if (!password && (isUnmailable(email) || !(await canMailResetLinks())))
    throw new Refusal('The site cannot mail them a link, so give them a first password.', { field: 'firstPassword' });
  await addAdmin(email, password ?? randomPassword());

  const added = `${email} is now an admin`;
  if (password) return { done: `${added}, with a first password.`, href };
  try {
    await mailResetLink(email);
    return { done: `${added}. A link to choose a password is on its way.`, href };
  } catch (error) {
    logProblem('invitation-not-sent', error);
    return { done: `${added}, but no mail went out. They can ask for a link on the sign-in page.`, href };
  }
}

export async function dismissAdmin(admin: Admin, input: unknown) {
  const { email } = parseInput(z.object({ email: addressSchema }), input);
  if (email === admin.email) throw new Refusal('You cannot remove yourself. Ask another admin.');
  await removeAdmin(email);
  return { done: `${email} is no longer an admin.`, href };
}
