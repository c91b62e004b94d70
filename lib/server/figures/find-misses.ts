import { z } from 'zod';
import { readSearches, type Limit, type Searched } from '#lib/domain/figures/limits';
import { positionOf } from '#lib/domain/figures/miss-reasons';
import { MOST_SEARCHES, nearMisses } from '#lib/domain/figures/near-misses';
import { USUAL_WALK_MINUTES } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { walkFilter } from '#lib/domain/transit/walk-filter';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { databaseFilters } from '#lib/server/search/search-listings';

/** A space with no exact position is near no station but one that its listing names. */
const NOWHERE = { latitude: 0, longitude: 0 };

const recentResult = z.object({
  cutOn: z.string().nullable(),
  searches: z.array(z.tuple([z.record(z.string(), z.unknown()), z.number(), z.number()])),
});

export async function recentSearches(first_day: string, last_day: string) {
  const query = { first_day, last_day, take: MOST_SEARCHES };
  const { cutOn, searches } = await resultOf(serviceClient().rpc('recent_searches', query), recentResult);
  return { cutOn, searches: readSearches(searches) };
}

/** A walk to any of the city's stations would be worked out for every building, where one will do. */
function asDatabaseReads({ name, filters }: Limit, listing: Listing) {
  if (name !== 'subway') return databaseFilters(filters);
  return { walk: walkFilter(filters.line, filters.maxWalk ?? USUAL_WALK_MINUTES, positionOf(listing) ?? NOWHERE) };
}

/** Null for a space that is off the market. Searches from before `heldSince` were another landlord's loss. */
export async function findMisses(listing: Listing, all: Searched[], heldSince: string | null) {
  const since = heldSince ? Date.parse(heldSince) : 0;
  const searches = all.filter(({ at }) => at >= since);
  const limits = [...new Set(searches.flatMap((search) => search.limits))];
  const query = {
    listing: listing.id,
    limits: [{ notLeased: true }, ...limits.map((limit) => asDatabaseReads(limit, listing))],
  };
  const [isOnMarket, ...verdicts] = await resultOf(serviceClient().rpc('meets_limits', query));
  return isOnMarket ? nearMisses(listing, searches, new Set(limits.filter((_, index) => !verdicts[index]))) : null;
}
