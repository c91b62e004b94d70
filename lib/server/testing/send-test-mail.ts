import { randomUUID } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { sendMail } from '#lib/gateways/mail';
import { settings } from '#lib/gateways/settings';
import type { Admin } from '#lib/server/admin/current-admin';
import { withLetterhead } from '#lib/server/brand/letterhead';
import { awaitedBy, withoutPlaceholders } from '#lib/server/mail/held-mail';
import { readSiteSettings } from '#lib/server/site/site-settings';

/** A test mail is not a job, so that the mail server's own answer can be shown. */
export async function sendAtOnce(site: SiteSettings, email: string, text: string) {
  const { brand_name, leasing_email } = site;
  const from = { name: brand_name, address: leasing_email };
  const to = { name: '', address: email };
  const mail = { from, to, replyTo: to, subject: `Test mail from ${brand_name}`, text };
  const awaited = awaitedBy(site, mail);
  if (awaited) throw new Refusal(`Nothing was sent, and nothing can be until ${awaited}.`);
  await sendMail(await withLetterhead(withoutPlaceholders(mail), site), randomUUID()).catch(({ message }: Error) => {
    throw new Refusal(`The mail was not sent: ${message}`);
  });
  return { done: `The mail server took a test mail for ${email}.` };
}

/** It goes only to the admin who asks. */
export async function sendTestMail({ email }: Admin) {
  const text = `You asked for this at ${settings().SITE_URL}/admin/testing. The site can send mail.`;
  return sendAtOnce(await readSiteSettings(), email, text);
}
