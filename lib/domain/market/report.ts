import type { SignedFigures } from './provenance';
import type { Snapshot } from './snapshots';

/** Dollars per sq ft a year. A rent on an edge is in the higher bucket. */
export const RENT_BUCKET_EDGES = [20, 40, 60, 80, 100];

export type Holding = { count: number; first: string | null; last: string | null };

export type MarketReport = {
  /** How many listings ask each range, by how many edges lie at or under it. */
  buckets: Record<string, number>;
  /** Each publisher's latest for each neighborhood. */
  snapshots: Snapshot[];
  /** Leases of the last 12 months, by 'city', borough and neighborhood slug. */
  signed: Record<string, SignedFigures>;
  holdings: Record<'events' | 'snapshots' | 'leases', Holding>;
};

/** Rents under the first edge get a bucket only when there are some. */
export function rentBuckets({ buckets }: Pick<MarketReport, 'buckets'>) {
  const ranges = RENT_BUCKET_EDGES.map((low, index) => {
    const high = RENT_BUCKET_EDGES[index + 1];
    return { label: high ? `$${low}-${high}` : `$${low}+`, value: buckets[index + 1] ?? 0 };
  });
  return buckets[0] ? [{ label: `Under $${RENT_BUCKET_EDGES[0]}`, value: buckets[0] }, ...ranges] : ranges;
}
