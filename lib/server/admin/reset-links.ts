import { z } from 'zod';
import { RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { resetMail } from '#lib/domain/admin/reset-mail';
import { withFacts } from '#lib/domain/mail/composer';
import { logProblem } from '#lib/gateways/log';
import { settings } from '#lib/gateways/settings';
import { authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { isUnmailable, ownMailWaitsUntil, PlaceholderRecipient } from '#lib/server/mail/held-mail';
import { listAdmins } from './accounts';
import { countTry } from './throttle';

/** A hosted project sends reset links itself. The embedded backend's go with the site's mail. */
export const canMailResetLinks = async () => !settings().SUPABASE_EMBEDDED || !(await ownMailWaitsUntil());

/** Does nothing for an address that is not an admin's. */
export async function mailResetLink(email: string) {
  if (!(await listAdmins()).includes(email)) return;
  // In the site's own outbox, the command line can still show the link.
  if (!settings().SUPABASE_EMBEDDED && isUnmailable(email)) throw new PlaceholderRecipient(email);
  await countTry('reset-account', email);
  const { error } = await authClient().auth.resetPasswordForEmail(email);
  if (error) throw new Error(`The reset link was not sent: ${error.code ?? error.status}`);
}

export const mailResetLinkQuietly = (email: string) =>
  mailResetLink(email).catch((error) => logProblem('reset-link-not-sent', error));

/** A link that has expired, or that a newer one replaced, is not sent. */
export const composeResetMail = withFacts(z.object({ resetId: z.string() }), async ({ resetId }, ...site) => {
  const oldest = new Date(Date.now() - RESET_LINK_MINUTES * 60_000).toISOString();
  const [reset] = await resultOf(
    serviceClient().from('password_resets').select().eq('id', resetId).gt('requested_at', oldest),
  );
  return reset ? resetMail(reset.email, reset.token_hash, ...site) : null;
});
