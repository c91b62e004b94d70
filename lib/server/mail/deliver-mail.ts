import { isRefusedAddress, sendMail } from '#lib/gateways/mail';
import type { Row } from '#lib/gateways/supabase/database-types';
import { pauseSubscriber } from '#lib/server/alerts/manage-alerts';
import { withLetterhead } from '#lib/server/brand/letterhead';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { composeMail } from './compose-mail';
import { awaitedBy, PlaceholderRecipient, withoutPlaceholders } from './held-mail';

export const isUndeliverable = (error: unknown) => error instanceof PlaceholderRecipient || isRefusedAddress(error);

export async function deliverMail(job: Row<'jobs'>) {
  const settings = await readSiteSettings();
  const mail = await composeMail(job, settings);
  if (!mail) return;
  if (awaitedBy(settings, mail)) return 'held';
  await sendMail(await withLetterhead(withoutPlaceholders(mail), settings), job.id).catch(async (error) => {
    if (isRefusedAddress(error)) await pauseSubscriber(mail.to.address);
    throw error;
  });
}
