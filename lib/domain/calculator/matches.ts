import type { Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import type { MarketSummary } from '#lib/domain/market/shapes';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import type { Results } from '#lib/domain/search/results';
import { searchUrl } from '#lib/domain/search/search-url';
import type { RatesBySize } from './shapes';
import type { Team } from './space-needs';

/** A team can squeeze a little, and grow into more. */
const SIZE_FIT = { least: 0.85, most: 1.3 };
export const MATCHES_SHOWN = 6;

export const matchFilters = (rentable: number, { borough, budget }: Team) =>
  ({
    borough: borough && [borough],
    maxPrice: budget ?? undefined,
    minSize: Math.floor((rentable * SIZE_FIT.least) / 10) * 10,
    maxSize: Math.ceil((rentable * SIZE_FIT.most) / 10) * 10,
  }) satisfies Filters;

/** The results with this listing among them. One of the closest in size may lie beyond a search's first page. */
export function withListing(results: Results, listing: Listing): Results {
  const isAmong = results.listings.some(({ id }) => id === listing.id);
  return isAmong ? results : { ...results, listings: [listing, ...results.listings] };
}

export const highlightUrl = (filters: Filters, listingId: string) =>
  `${searchUrl(filters)}&highlight=${listingId}&fromCalculator=1`;

export const similarSizes = (rentable: number) => [Math.round(rentable / 2), rentable * 2] as const;

/**
 * The monthly rent of this much space in each neighborhood, cheapest first. The rate is the median of listings of a
 * similar size, or of all sizes where those are too few.
 */
export function neighborhoodBudgets(market: MarketSummary, bySize: RatesBySize, rentable: number, { borough }: Team) {
  const places = neighborhoodSummaries(market).filter(
    (place) => !borough || place.borough === boroughBySlug(borough)?.name,
  );
  const budgets = places
    .flatMap(({ slug, name, ...allSizes }) => {
      const similar = bySize[slug];
      const isOfSimilarSize = similar !== undefined && similar.sampleSize >= MIN_SAMPLE_SIZE;
      const { medianRate, sampleSize } = isOfSimilarSize ? similar : allSizes;
      if (medianRate === null) return [];
      return {
        slug,
        name,
        medianRate,
        sampleSize,
        isOfSimilarSize,
        monthlyRent: Math.round((medianRate * rentable) / 12),
      };
    })
    .sort((a, b) => a.monthlyRent - b.monthlyRent);
  return {
    budgets,
    unpriced: places
      .filter(({ medianRate }) => medianRate === null)
      .map(({ name }) => name)
      .sort(),
  };
}

export type Budgets = ReturnType<typeof neighborhoodBudgets>;
