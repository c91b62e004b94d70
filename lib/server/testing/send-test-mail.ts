import { randomUUID } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import { canSendMail, sendMail } from '#lib/gateways/mail';
import { settings } from '#lib/gateways/settings';
import type { Admin } from '#lib/server/admin/current-admin';
import { readSiteSettings } from '#lib/server/site/site-settings';

/** Not a job, so that the mail server's own answer can be shown. It goes only to the admin who asks. */
export async function sendTestMail({ email }: Admin) {
  if (!canSendMail()) throw new Refusal('No mail server is set up, so nothing was sent.');
  const { brand_name, leasing_email } = await readSiteSettings();
  const from = { name: brand_name, address: leasing_email };
  const text = `You asked for this at ${settings().SITE_URL}/admin/testing. The site can send mail.`;
  const mail = { from, to: { name: '', address: email }, replyTo: from, subject: `Test mail from ${brand_name}`, text };
  await sendMail(mail, randomUUID()).catch(({ message }: Error) => {
    throw new Refusal(`The mail was not sent: ${message}`);
  });
  return { done: `The mail server took a test mail for ${email}.` };
}
