import { count, plural } from '#lib/domain/format';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { Measure } from './measures';
import { comparable, ofOneLength, periodMonths } from './periods';
import type { Provenance } from './provenance';
import type { Snapshot, SnapshotRow } from './shapes';

/** The length is padded so that, of periods that end on one day, the shortest sorts first. */
export const snapshotKey = (row: SnapshotRow) =>
  [row.publisher.toLowerCase(), row.neighborhood_slug, row.period_end, String(periodMonths(row)).padStart(2, '0')].join(
    '|',
  );

export const placeName = ({ neighborhood_slug: slug }: SnapshotRow) => neighborhoodBySlug(slug)?.name ?? slug;

export const isBy = (publisher: string) => (snapshot: SnapshotRow) =>
  snapshot.publisher.toLowerCase() === publisher.toLowerCase();

/** One publisher's snapshots. Publishers measure differently, so a chart or a ranking never has two. */
export type Survey = { publisher: string; snapshots: Snapshot[] };

/** The publisher with the most snapshots comes first, then the more recent one. */
export function surveysOf(snapshots: Snapshot[]): Survey[] {
  const newestFirst = snapshots.toSorted(
    (a, b) => b.period_end.localeCompare(a.period_end) || a.publisher.localeCompare(b.publisher),
  );
  const surveys: Survey[] = [];
  for (const { publisher } of newestFirst) {
    if (!surveys.some((survey) => survey.publisher.toLowerCase() === publisher.toLowerCase()))
      surveys.push({ publisher, snapshots: snapshots.filter(isBy(publisher)) });
  }
  return surveys.sort((a, b) => b.snapshots.length - a.snapshots.length);
}

export const chooseSurvey = (surveys: Survey[], publisher: string | null) =>
  surveys.find((survey) => survey.publisher.toLowerCase() === publisher?.toLowerCase()) ?? surveys[0];

/** What a chart or a forecast may use of one publisher's snapshots of one place. */
export const seriesOf = (snapshots: Snapshot[], measure: Measure) =>
  ofOneLength(snapshots.filter((row) => row[measure] !== null));

export type Ranked = { snapshot: Snapshot; value: number };

/** One publisher's comparable snapshots that state the measure, highest first. */
export const rankBy = (snapshots: Snapshot[], measure: Measure): Ranked[] =>
  comparable(snapshots)
    .flatMap((snapshot) => (snapshot[measure] === null ? [] : [{ snapshot, value: snapshot[measure] }]))
    .sort((a, b) => b.value - a.value || placeName(a.snapshot).localeCompare(placeName(b.snapshot)));

/** For figures of several neighborhoods. It is dated by the oldest, so that nothing stale passes for fresh. */
export function fromSurvey({ publisher, snapshots }: Survey): Provenance {
  const byAge = snapshots.toSorted((a, b) => a.period_end.localeCompare(b.period_end));
  const periods = [...new Set([byAge[0]?.period, byAge.at(-1)?.period])].join(' to ');
  return {
    name: `${publisher}, ${periods}`,
    date: byAge[0]?.as_of ?? null,
    sampleSize: plural(snapshots.length, 'neighborhood'),
    isSample: byAge[0]?.is_sample,
  };
}

export const sampleText = ({ sample_size: size }: SnapshotRow) =>
  size === null ? 'sample size not stated' : `sample of ${count(size)}`;

export const fromSnapshot = (snapshot: Snapshot): Provenance => ({
  name: `${snapshot.publisher}, ${snapshot.period}`,
  date: snapshot.as_of,
  sampleSize: sampleText(snapshot),
  isSample: snapshot.is_sample,
});
