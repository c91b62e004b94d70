import { z } from 'zod';
import { compareSpace } from '#lib/domain/comparison/measures';
import type { ComparisonRequest } from '#lib/domain/comparison/read-comparison';
import type { Listing } from '#lib/domain/listings/listing';
import { withCommute, type Team } from '#lib/domain/transit/commute';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findStandings } from '#lib/server/comparables/queries';
import { toListing } from '#lib/server/listings/listing-row';
import { listingRowSchema } from '#lib/server/listings/row-schema';

/** The listings of a share link that still have a page, in its order. */
export async function findSharedListings({ shortIds }: Pick<ComparisonRequest, 'shortIds'>) {
  if (shortIds.length === 0) return [];
  return (await resultOf(anonClient().rpc('shared_listings', { short_ids: shortIds }), z.array(listingRowSchema))).map(
    toListing,
  );
}

export async function compareListings(listings: Listing[], { assumptions }: ComparisonRequest, team: Team) {
  const standings = await findStandings(listings);
  return listings.map((listing, index) =>
    compareSpace(withCommute(team, listing), standings[index] ?? null, assumptions),
  );
}
