import { daysBetween } from '#lib/domain/calendar';
import { plural } from '#lib/domain/format';
import type { Site } from '#lib/domain/site/site';
import { sum } from '#lib/domain/statistics';
import type { SignedFigures } from './shapes';

export const STALE_AFTER_DAYS = 30;

/** Where a figure comes from. `sampleSize` is in words, such as '212 listings'. */
export type Provenance = { name: string; date: string | null; sampleSize?: string; isSample?: boolean };

export const isStale = (date: string | null, today: string) =>
  date !== null && daysBetween(date, today) > STALE_AFTER_DAYS;

export const fromListings = (site: Site, sampleSize: number): Provenance => ({
  name: `Listings on ${site.name}`,
  date: site.today,
  sampleSize: plural(sampleSize, 'listing'),
  isSample: site.catalogue.isSample,
});

/** What a figure rests on. `having` is what a listing needs to count: 'a date'. */
export const listingsNote = (sampleSize: number, having: string) =>
  sampleSize === 0 ? `No listing has ${having}` : `From ${plural(sampleSize, 'listing')} with ${having}`;

const MOST_NAMED_SOURCES = 3;

export function fromLeases(site: Site, groups: SignedFigures[]): Provenance {
  const sources = [...new Set(groups.flatMap((group) => group.sources))].sort();
  const others = sources.length - MOST_NAMED_SOURCES;
  const named = [...sources.slice(0, MOST_NAMED_SOURCES), ...(others > 0 ? [plural(others, 'other')] : [])];
  return {
    name: `Signed leases reported by ${new Intl.ListFormat('en-US').format(named)}`,
    date:
      groups
        .map((group) => group.latest)
        .sort()
        .findLast(Boolean) ?? null,
    sampleSize: plural(sum(groups.map((group) => group.sampleSize)), 'lease'),
    isSample: site.catalogue.isSample,
  };
}
