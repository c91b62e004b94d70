import { z } from 'zod';
import { RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { resetMail } from '#lib/domain/admin/reset-mail';
import { withFacts } from '#lib/domain/mail/composer';
import { logProblem } from '#lib/gateways/log';
import { verifyMailServer } from '#lib/gateways/mail';
import { settings } from '#lib/gateways/settings';
import { authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { visitorKey } from '#lib/server/http/visitor';
import { isUnmailable, ownMailWaitsUntil } from '#lib/server/mail/held-mail';
import { listAdmins } from './accounts';
import { countTry } from './throttle';

/** A hosted project sends reset links itself. The embedded backend's go with the site's mail. */
export const canMailResetLinks = async () => !settings().SUPABASE_EMBEDDED || !(await ownMailWaitsUntil());

/** Does nothing for an address that is not an admin's. */
export async function mailResetLink(email: string) {
  if (!(await listAdmins()).includes(email)) return;
  // In the site's own outbox, the command line can still show the link.
  if (!settings().SUPABASE_EMBEDDED && isUnmailable(email)) return;
  const { error } = await authClient().auth.resetPasswordForEmail(email);
  if (error) throw new Error(`The reset link was not sent: ${error.code ?? error.status}`);
}

export const mailResetLinkQuietly = (email: string) =>
  mailResetLink(email).catch((error) => logProblem('reset-link-not-sent', error));

const OTHER_WAYS_IN = 'Another admin, or whoever runs the site’s server, can give you a new password.';

const isMailServerAway = async () =>
  settings().SUPABASE_EMBEDDED &&
  verifyMailServer().then(
    () => false,
    () => true,
  );

/** Counts a request for a link, and says what will come of it. Nothing here depends on whose the address is. */
export async function answerLinkRequest(email: string, headers: Headers) {
  await countTry('reset-request', visitorKey(headers));
  await countTry('reset-account', email);
  if (!(await canMailResetLinks())) return `No link was mailed, since this site cannot send mail yet. ${OTHER_WAYS_IN}`;
  if (isUnmailable(email)) return `No link was mailed, since that address is only an example. ${OTHER_WAYS_IN}`;
  if (await isMailServerAway())
    return `No link has been mailed yet, since the mail server is not answering. If that is an admin’s address, we will keep trying for ${RESET_LINK_MINUTES} minutes.`;
  return `If that is an admin’s address, a link is on its way. Only the newest link works, for ${RESET_LINK_MINUTES} minutes.`;
}

/** A link that has expired, or that a newer one replaced, is not sent. */
export const composeResetMail = withFacts(z.object({ resetId: z.string() }), async ({ resetId }, ...site) => {
  const oldest = new Date(Date.now() - RESET_LINK_MINUTES * 60_000).toISOString();
  const [reset] = await resultOf(
    serviceClient().from('password_resets').select().eq('id', resetId).gt('requested_at', oldest),
  );
  return reset ? resetMail(reset.email, reset.token_hash, ...site) : null;
});
