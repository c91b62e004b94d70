import type { Space } from '#lib/domain/listings/field-lists';
import { PLAUSIBLE_RENT_PER_SQ_FT, type SpaceType, type Status } from '#lib/domain/listings/space';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { median } from '#lib/domain/statistics';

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

export const REACH = { neighborhood: 1, nearby: 2, borough: 3 } as const;

/** `rate` is dollars per sq ft a year. `closedOn` is the day of signing, or the date of a leased listing's rent. */
export type Comparable = Pick<Space, 'address' | 'unit' | 'floor' | 'neighborhood' | 'borough'> & {
  type: SpaceType | null;
  squareFeet: number;
  rate: number;
  miles: number | null;
  isSameBuilding: boolean;
  closedOn: string | null;
  isSample: boolean;
};

export type ComparableKinds = {
  asking: Comparable & { slug: string; status: Status };
  signed: Comparable & { termMonths: number | null; freeMonths: number | null; source: string };
};

/** `leftOut` counts the listings near enough and alike in size whose includeInComps is off. */
export type ComparableSet<Kind extends Comparable = Comparable> = {
  reach: (typeof REACH)[keyof typeof REACH] | null;
  leftOut: number;
  spaces: Kind[];
};

/** Null when there are so few that one space would set the figure. */
export function rateSummary(spaces: Pick<Comparable, 'rate'>[]) {
  if (spaces.length < MIN_SAMPLE_SIZE) return null;
  const rates = spaces.map(({ rate }) => rate);
  return { median: median(rates), low: Math.min(...rates), high: Math.max(...rates), count: rates.length };
}
