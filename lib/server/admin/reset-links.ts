import { RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { resetMail } from '#lib/domain/admin/reset-mail';
import type { Composer } from '#lib/domain/mail/composer';
import { logProblem } from '#lib/gateways/log';
import { canSendMail } from '#lib/gateways/mail';
import { settings } from '#lib/gateways/settings';
import { authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listAdmins } from './accounts';
import { countTry } from './throttle';

/** A hosted project sends reset links itself. The embedded backend's go with the site's mail. */
export const canMailResetLinks = () => !settings().SUPABASE_EMBEDDED || canSendMail();

/** Does nothing for an address that is not an admin's. */
export async function mailResetLink(email: string) {
  if (!(await listAdmins()).includes(email)) return;
  await countTry('reset-account', email);
  const { error } = await authClient().auth.resetPasswordForEmail(email);
  if (error) throw new Error(`The reset link was not sent: ${error.code ?? error.status}`);
}

export const mailResetLinkQuietly = (email: string) =>
  mailResetLink(email).catch((error) => logProblem('reset-link-not-sent', error));

/** A link that has expired, or that a newer one replaced, is not sent. */
export const composeResetMail: Composer<{ resetId: string }> = async ({ resetId }, ...site) => {
  const oldest = new Date(Date.now() - RESET_LINK_MINUTES * 60_000).toISOString();
  const [reset] = await resultOf(
    serviceClient().from('password_resets').select().eq('id', resetId).gt('requested_at', oldest),
  );
  return reset ? resetMail(reset.email, reset.token_hash, ...site) : null;
};
