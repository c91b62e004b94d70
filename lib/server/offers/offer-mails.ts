import { z } from 'zod';
import { tenantPath } from '#lib/domain/conversations/conversation';
import { withFacts } from '#lib/domain/mail/composer';
import { spaceTaken } from '#lib/domain/offers/mails';
import { linkFor } from '#lib/server/conversations/tenant-links';
import { readOffers } from './read-offers';

const takenFacts = z.object({ conversationId: z.string(), tenantId: z.string() });

export const OFFER_MAILS = {
  'space-taken': withFacts(takenFacts, async ({ conversationId, tenantId: id }, ...site) => {
    const [deal, link] = await Promise.all([readOffers({ side: 'tenant', id }, conversationId), linkFor({ id })]);
    if (!link || deal?.listing?.status !== 'leased') return null;
    const path = tenantPath(link.token, conversationId);
    return spaceTaken({ ...deal, listing: deal.listing, address: link.email, path }, ...site);
  }),
};
