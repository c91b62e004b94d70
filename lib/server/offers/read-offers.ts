import { rateSummary } from '#lib/domain/comparables/comparables';
import { REACH } from '#lib/domain/comparables/reach';
import type { ComparableSet } from '#lib/domain/comparables/shapes';
import { listingSubject } from '#lib/domain/comparables/subject';
import { STAGE_LABELS } from '#lib/domain/conversations/steps';
import type { Listing } from '#lib/domain/listings/listing';
import type { Deal, Market } from '#lib/domain/offers/deal';
import { comparedOffersSchema, dealSchema, pipelineSchema } from '#lib/domain/offers/shapes';
import { keysOf } from '#lib/domain/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findComparables } from '#lib/server/comparables/queries';
import { partyOf, type Party } from '#lib/server/conversations/party';
import { PAGE_SIZE } from '#lib/server/conversations/read-conversations';
import type { Actor } from '#lib/server/landlords/current-member';
import { listingsSchema, toListing } from '#lib/server/listings/listing-row';
import { listingRowSchema } from '#lib/server/listings/row-schema';

const dealResult = dealSchema
  .extend({ listing: listingRowSchema.transform(toListing).nullable(), similar: listingsSchema })
  .nullable();

/** Null for a conversation that is not this party's. */
export const readOffers = ({ side: reader, id: reader_id }: Party, conversation: string) =>
  resultOf(serviceClient().rpc('deal_for', { conversation, reader, reader_id }), dealResult);

/** As on a listing's page, spaces from across a whole borough are not similar enough to judge by. */
const nearbyRates = ([set]: ComparableSet[]) => (set && set.reach !== REACH.borough ? rateSummary(set.spaces) : null);

async function marketOf(listing: Listing | null): Promise<Market> {
  const subject = listing && listingSubject(listing);
  const subjects = subject ? [subject] : [];
  const [asking, signed] = await Promise.all([
    findComparables('asking', subjects),
    findComparables('signed', subjects),
  ]);
  return { asking: nearbyRates(asking), signed: nearbyRates(signed) };
}

export async function readDeal(party: Party, conversation: string): Promise<Deal | null> {
  const deal = await readOffers(party, conversation);
  return deal && { ...deal, market: await marketOf(deal.offers.length > 0 ? deal.listing : null) };
}

/** The newest in each of their conversations. */
export const readTenantOffers = ({ id }: { id: string }) =>
  resultOf(serviceClient().rpc('offers_of_tenant', { tenant: id }), comparedOffersSchema);

export const readPipeline = (actor: Actor, stage: string | null = null, page = 1) =>
  resultOf(
    serviceClient().rpc('deal_pipeline', {
      landlord: partyOf(actor).id,
      of_stage: keysOf(STAGE_LABELS).safeParse(stage).data,
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE,
    }),
    pipelineSchema,
  );
