import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { median } from '#lib/domain/statistics';
import type { AskingComparable, Comparable, SignedComparable } from './shapes';

/** What private.rank_comparables goes by. */
export const COMPARABLE_RULES = {
  /** From half the size to twice the size. */
  sizeRatio: 2,
  nearbyMiles: 1,
  /** How long a signed lease, or a leased listing, still counts. */
  months: 24,
  /** So that one landlord's price list cannot set the median. */
  perBuilding: 3,
  enough: MIN_SAMPLE_SIZE,
  most: 12,
  minRate: PLAUSIBLE_RENT_PER_SQ_FT.min,
  maxRate: PLAUSIBLE_RENT_PER_SQ_FT.max,
} as const;

export type ComparableKinds = { asking: AskingComparable; signed: SignedComparable };

/** Null when there are so few that one space would set the figure. */
export function rateSummary(spaces: Pick<Comparable, 'rate'>[]) {
  if (spaces.length < MIN_SAMPLE_SIZE) return null;
  const rates = spaces.map(({ rate }) => rate);
  return { median: median(rates), low: Math.min(...rates), high: Math.max(...rates), count: rates.length };
}
