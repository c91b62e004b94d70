import type { Filters } from '#lib/domain/listings/filters';
import { isDoubtfulRate, type Listing } from '#lib/domain/listings/listing';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import type { MarketSummary } from '#lib/domain/market/shapes';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import type { Group } from '#lib/domain/search/options';
import type { ListingPage } from '#lib/domain/search/results';
import { searchUrl } from '#lib/domain/search/search-url';
import type { RatesBySize } from './shapes';
import type { Team } from './space-needs';

/** A team can squeeze a little, and grow into more. */
const SIZE_FIT = { least: 0.85, most: 1.3 };
const MATCHES_SHOWN = 6;

export const matchFilters = (rentable: number, { borough, budget }: Team) =>
  ({
    borough,
    maxPrice: budget ?? undefined,
    minSize: Math.floor((rentable * SIZE_FIT.least) / 10) * 10,
    maxSize: Math.ceil((rentable * SIZE_FIT.most) / 10) * 10,
  }) satisfies Filters;

/** The nearest in size, priced ones first, among the cards that the home page shows for the same filters. */
export function closestMatches({ featured, available }: Record<Group, ListingPage>, rentable: number) {
  // A featured group that does not fit on the page is shuffled, so a card of it may be gone on arrival.
  const cards = [...(featured.total === featured.listings.length ? featured.listings : []), ...available.listings];
  const lacksPrice = (listing: Listing) => Number(listing.rent === null || isDoubtfulRate(listing.rentPerSqFt));
  const misfit = ({ squareFeet }: Listing) => Math.abs((squareFeet ?? 0) - rentable);
  return {
    total: featured.total + available.total,
    listings: cards.sort((a, b) => lacksPrice(a) - lacksPrice(b) || misfit(a) - misfit(b)).slice(0, MATCHES_SHOWN),
  };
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
