import { isRefusedAddress, sendMail } from '#lib/gateways/mail';
import type { Row } from '#lib/gateways/supabase/database-types';
import { pauseSubscriber } from '#lib/server/alerts/manage-alerts';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { composeMail } from './compose-mail';

export async function deliverMail(job: Row<'jobs'>) {
  const mail = await composeMail(job, await readSiteSettings());
  if (!mail) return;
  await sendMail(mail, job.id).catch(async (error) => {
    if (isRefusedAddress(error)) await pauseSubscriber(mail.to.address);
    throw error;
  });
}
