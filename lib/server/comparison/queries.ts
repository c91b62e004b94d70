import { compareSpace } from '#lib/domain/comparison/measures';
import type { ComparisonRequest } from '#lib/domain/comparison/read-comparison';
import type { Listing } from '#lib/domain/listings/listing';
import { withCommute, type Team } from '#lib/domain/transit/commute';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findStandings } from '#lib/server/comparables/queries';
import { listingsSchema } from '#lib/server/listings/listing-row';

/** The listings of a share link that still have a page, in its order. */
export async function findSharedListings({ shortIds }: Pick<ComparisonRequest, 'shortIds'>) {
  if (shortIds.length === 0) return [];
  return resultOf(anonClient().rpc('shared_listings', { short_ids: shortIds }), listingsSchema);
}

export async function compareListings(listings: Listing[], { assumptions }: ComparisonRequest, team: Team) {
  const standings = await findStandings(listings);
  return listings.map((listing, index) =>
    compareSpace(withCommute(team, listing), standings[index] ?? null, assumptions),
  );
}
