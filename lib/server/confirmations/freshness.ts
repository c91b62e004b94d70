import { freshnessSchema } from '#lib/domain/confirmations/shapes';
import type { Listing } from '#lib/domain/listings/listing';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

const readFreshness = cached('listing-freshness', 'listings', async (listing: string) =>
  resultOf(anonClient().rpc('listing_freshness', { listing }), freshnessSchema.nullable()),
);

/** Null for a space that is off the market, where there is nothing to confirm. */
export const getFreshness = async ({ id, status, isWithdrawn }: Listing) =>
  isWithdrawn || status === 'leased' ? null : readFreshness(id);
