import { OUTCOME_WORDS } from '#lib/domain/applications/outcome';
import { newYorkDate } from '#lib/domain/calendar';
import { tenantPath } from '#lib/domain/conversations/conversation';
import type { Thread } from '#lib/domain/conversations/shapes';
import { answersFrom, type Applying } from '#lib/domain/offers/application';
import type { Deal } from '#lib/domain/offers/deal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readApplication } from '#lib/server/applications/application-row';
import { mailedToken, statusUrl } from '#lib/server/applications/payment-links';
import { readStanding } from '#lib/server/applications/standing';
import { termsFor } from '#lib/server/applications/terms';
import { readSiteSettings } from '#lib/server/site/site-settings';

async function readSent(id: string | null) {
  const application = id && (await readApplication(serviceClient(), id));
  if (!application) return null;
  const { state } = await readStanding(application);
  return {
    title: OUTCOME_WORDS[state].title,
    isDue: application.status === 'awaiting_payment' && state !== 'lapsed' && state !== 'processing',
    href: statusUrl('', mailedToken(application)),
  };
}

/** The tenant's way on from an accepted offer: the application to send, or where the one that they sent stands. */
export async function readApplying(deal: Deal, thread: Thread, token: string): Promise<Applying | null> {
  const [offer] = deal.offers;
  if (!offer || !deal.listing) return null;
  const sent = await readSent(deal.applicationId);
  if (!sent && !(offer.state === 'accepted' && deal.isForRent)) return null;
  const { id, address, unit, floor, rent, isSample } = deal.listing;
  return {
    space: { id, address, unit, floor, rent, isSample },
    invitation: {
      offerId: offer.id,
      answers: answersFrom(offer.terms, thread, newYorkDate(new Date())),
      terms: { ...termsFor(await readSiteSettings(), false), canApply: true },
      url: `/api${tenantPath(token)}/applications/${offer.id}`,
    },
    sent,
  };
}
