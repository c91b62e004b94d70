import type { Mail } from '#lib/domain/mail/mail';
import { isPlaceholderAddress } from '#lib/domain/mail/placeholder';
import { Refusal } from '#lib/domain/refusal';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { canSendMail } from '#lib/gateways/mail';
import { isLoopback, settings as environment } from '#lib/gateways/settings';
import { followConnections } from '#lib/server/keys/connections';
import { readSiteSettings } from '#lib/server/site/site-settings';

const SERVER = 'a mail server is set';
const SENDER = 'the server’s sender address is a real one';
const DESK = 'the leasing address is set to a real one';

/** A site on loopback is only being tried, and may mail its placeholders. */
export const isUnmailable = (address: string) => !isLoopback(environment().SITE_URL) && isPlaceholderAddress(address);

/** What mail waits for, in words that follow 'until', or null. With `mail`, what that one does. */
export function awaitedBy({ leasing_email: desk }: SiteSettings, mail?: Mail) {
  const { MAIL_FROM } = environment();
  if (!canSendMail()) return SERVER;
  if (MAIL_FROM && isUnmailable(MAIL_FROM)) return SENDER;
  const namesDesk = !mail || [MAIL_FROM ?? mail.from.address, mail.to.address, mail.replyTo.address].includes(desk);
  return namesDesk && isUnmailable(desk) ? DESK : null;
}

export async function mailWaitsUntil() {
  await followConnections();
  return awaitedBy(await readSiteSettings());
}

/** For a mail that names the leasing desk only as its sender. */
export async function ownMailWaitsUntil() {
  const awaited = await mailWaitsUntil();
  return awaited === DESK && environment().MAIL_FROM ? null : awaited;
}

/** No setting will mend this, so it is not waited for. */
export class PlaceholderRecipient extends Refusal {
  constructor(address: string) {
    super(`${address} is a placeholder, and a public site sends no mail to one.`);
  }
}

/** A visitor who gave a placeholder is still a lead, so the desk's notice goes, with replies turned back to the desk. */
export function withoutPlaceholders(mail: Mail): Mail {
  if (isUnmailable(mail.to.address)) throw new PlaceholderRecipient(mail.to.address);
  return isUnmailable(mail.replyTo.address) ? { ...mail, replyTo: mail.to } : mail;
}
