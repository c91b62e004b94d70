import { z } from 'zod';
import { CONTACT_PAGE } from '#lib/domain/confirmations/contact-page';
import { confirmationRequest, reportNotice } from '#lib/domain/confirmations/mails';
import { askedListingSchema } from '#lib/domain/inquiries/shapes';
import { withFacts } from '#lib/domain/mail/composer';
import { spacesToken, stopToken } from './contact-links';
import { readContactSpaces } from './contact-spaces';

const SPACES_NAMED = 10;

const requestFacts = z.object({ contactId: z.string(), askedOn: z.string() });
const reportFacts = z.object({ brand: z.string(), listing: askedListingSchema, note: z.string().nullable() });

/** Read when it is sent, so the link is fresh. A mail that a later month's has overtaken is dropped. */
const confirmSpaces = withFacts(requestFacts, async ({ contactId, askedOn }, settings, siteUrl) => {
  const contact = await readContactSpaces(contactId, 0, SPACES_NAMED);
  if (!contact || contact.isStopped || contact.onMarket === 0 || contact.askedOn !== askedOn) return null;
  const links = {
    spaces: `${siteUrl}${CONTACT_PAGE}?token=${spacesToken(contactId, new Date())}`,
    stop: `${siteUrl}/api${CONTACT_PAGE}/stop?token=${stopToken(contactId)}`,
  };
  return confirmationRequest(contact, links, settings);
});

export const CONFIRMATION_MAILS = {
  'confirm-spaces': confirmSpaces,
  'listing-report': withFacts(reportFacts, reportNotice),
};
