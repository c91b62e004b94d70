import { MATCHES_SHOWN, similarSizes, withListing } from '#lib/domain/calculator/matches';
import { ratesBySizeSchema } from '#lib/domain/calculator/shapes';
import { isShortId, shortIds } from '#lib/domain/comparison/share-link';
import type { Filters } from '#lib/domain/listings/filters';
import type { Results } from '#lib/domain/search/results';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findSharedListings } from '#lib/server/comparison/queries';
import { listingPageSchema } from '#lib/server/listings/listing-row';
import { PLAUSIBLE } from '#lib/server/listings/plausible-rates';
import { databaseFilters } from '#lib/server/search/search-listings';

export async function findRatesBySize(rentable: number) {
  const [min_size, max_size] = similarSizes(rentable);
  return resultOf(anonClient().rpc('rates_by_size', { ...PLAUSIBLE, min_size, max_size }), ratesBySizeSchema);
}

export async function findClosestSpaces(filters: Filters, size: number) {
  const query = { ...PLAUSIBLE, filters: databaseFilters(filters), size, take: MATCHES_SHOWN };
  return resultOf(anonClient().rpc('closest_spaces', query), listingPageSchema);
}

/** Makes sure of the card that a link from the calculator highlights. */
export async function withHighlighted(results: Results, query: URLSearchParams) {
  const wanted = shortIds([query.get('highlight') ?? '']);
  if (!query.has('fromCalculator') || !isShortId(wanted) || results.total === 0) return results;
  const [listing] = await findSharedListings({ shortIds: [wanted] });
  return listing?.status === 'available' && !listing.isWithdrawn ? withListing(results, listing) : results;
}
