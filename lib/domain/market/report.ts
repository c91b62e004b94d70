import type { MarketReport } from './shapes';

/** Dollars per sq ft a year. A rent on an edge is in the higher bucket. */
export const RENT_BUCKET_EDGES = [20, 40, 60, 80, 100];

/** Rents under the first edge get a bucket only when there are some. */
export function rentBuckets({ buckets }: Pick<MarketReport, 'buckets'>) {
  const ranges = RENT_BUCKET_EDGES.map((low, index) => {
    const high = RENT_BUCKET_EDGES[index + 1];
    return { label: high ? `$${low}-${high}` : `$${low}+`, value: buckets[index + 1] ?? 0 };
  });
  return buckets[0] ? [{ label: `Under $${RENT_BUCKET_EDGES[0]}`, value: buckets[0] }, ...ranges] : ranges;
}
