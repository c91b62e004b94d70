import { CONTACT_PAGE } from '#lib/domain/confirmations/contact-page';
import { confirmationRequest, reportNotice } from '#lib/domain/confirmations/mails';
import type { Composer } from '#lib/domain/mail/composer';
import { spacesToken, stopToken } from './contact-links';
import { readContactSpaces } from './contact-spaces';

const SPACES_NAMED = 10;

type Facts = { contactId: string; askedOn: string };

/** Read when it is sent, so the link is fresh. A mail that a later month's has overtaken is dropped. */
const confirmSpaces: Composer<Facts> = async ({ contactId, askedOn }, settings, siteUrl) => {
  const contact = await readContactSpaces(contactId, 0, SPACES_NAMED);
  if (!contact || contact.isStopped || contact.onMarket === 0 || contact.askedOn !== askedOn) return null;
  const links = {
    spaces: `${siteUrl}${CONTACT_PAGE}?token=${spacesToken(contactId, new Date())}`,
    stop: `${siteUrl}/api${CONTACT_PAGE}/stop?token=${stopToken(contactId)}`,
  };
  return confirmationRequest(contact, links, settings);
};

export const CONFIRMATION_MAILS = { 'confirm-spaces': confirmSpaces, 'listing-report': reportNotice };
