import { isDoubtfulRate } from '#lib/domain/listings/listing';
import { rateSummary } from './comparables';
import { REACH } from './reach';
import type { ComparableSet } from './shapes';

/** How a rent stands against similar spaces. Ones from across a whole borough are not similar enough to judge it by. */
export function rentStanding(rentPerSqFt: number | null, set: ComparableSet | null) {
  const summary = set && set.reach !== REACH.borough && rateSummary(set.spaces);
  if (!summary || rentPerSqFt === null || isDoubtfulRate(rentPerSqFt)) return null;
  return {
    ...summary,
    rate: rentPerSqFt,
    rates: set.spaces.map(({ rate }) => rate),
    percentAbove: Math.round((rentPerSqFt / summary.median - 1) * 100) || 0,
  };
}

export type Standing = NonNullable<ReturnType<typeof rentStanding>>;

export const standingText = ({ percentAbove }: Pick<Standing, 'percentAbove'>) =>
  percentAbove === 0 ? 'Level with' : `${Math.abs(percentAbove)}% ${percentAbove < 0 ? 'below' : 'above'}`;
