import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { shownFigures } from './figures';
import type { MarketSummary } from './shapes';

/** All 30 with their figures, those with the most available spaces first. */
export const neighborhoodSummaries = (market: MarketSummary) =>
  NEIGHBORHOODS.map((place) => ({ ...place, ...shownFigures(market.neighborhoods[place.slug]) })).sort(
    (first, second) => second.availableCount - first.availableCount,
  );

export type NeighborhoodSummary = ReturnType<typeof neighborhoodSummaries>[number];
