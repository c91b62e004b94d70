import { count, plural } from '#lib/domain/format';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { sum } from '#lib/domain/statistics';
import { MEASURE_KEYS, MEASURES, type Measure } from './measures';
import { comparable, ofOneLength, periodMonths } from './periods';
import { isStale, type Provenance } from './provenance';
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

const figuresIn = (row: SnapshotRow) => MEASURE_KEYS.filter((measure) => row[measure] !== null);
const placeCount = (snapshots: Snapshot[]) => new Set(snapshots.map((row) => row.neighborhood_slug)).size;

/**
 * Each publisher's current figures for each neighborhood, newest first. A report need not state every figure, so an
 * older one stays with those that no later one has.
 */
export function currentFigures(snapshots: Snapshot[]): Snapshot[] {
  const stated = new Set<string>();
  return snapshots
    .toSorted((a, b) => b.period_end.localeCompare(a.period_end) || periodMonths(a) - periodMonths(b))
    .map((snapshot) => {
      const current = { ...snapshot };
      for (const measure of figuresIn(snapshot)) {
        const key = [snapshot.publisher.toLowerCase(), snapshot.neighborhood_slug, measure].join('|');
        if (stated.has(key)) current[measure] = null;
        stated.add(key);
      }
      return current;
    })
    .filter((snapshot) => figuresIn(snapshot).length > 0);
}

export const ofPlace = (snapshots: Snapshot[], slug: string | null) =>
  snapshots.filter((row) => row.neighborhood_slug === slug);

/** One place's current figure, from whichever of its snapshots has it. */
export const figureOf = (snapshots: Snapshot[], measure: Measure) =>
  snapshots.find((row) => row[measure] !== null)?.[measure] ?? null;

/** The publisher that covers the most neighborhoods comes first, then the one with more figures, then the more recent. */
export function surveysOf(snapshots: Snapshot[]): Survey[] {
  const newestFirst = snapshots.toSorted(
    (a, b) => b.period_end.localeCompare(a.period_end) || a.publisher.localeCompare(b.publisher),
  );
  const surveys: Survey[] = [];
  for (const { publisher } of newestFirst) {
    if (!surveys.some((survey) => survey.publisher.toLowerCase() === publisher.toLowerCase()))
      surveys.push({ publisher, snapshots: snapshots.filter(isBy(publisher)) });
  }
  const figureCount = (survey: Survey) => sum(survey.snapshots.map((row) => figuresIn(row).length));
  return surveys.sort((a, b) => placeCount(b.snapshots) - placeCount(a.snapshots) || figureCount(b) - figureCount(a));
}

export const chooseSurvey = (surveys: Survey[], publisher: string | null) =>
  surveys.find((survey) => survey.publisher.toLowerCase() === publisher?.toLowerCase()) ?? surveys[0];

/** What a chart or a forecast may use of one publisher's snapshots of one place. */
export const seriesOf = (snapshots: Snapshot[], measure: Measure) =>
  ofOneLength(snapshots.filter((row) => row[measure] !== null));

export type Ranked = { snapshot: Snapshot; value: number };

/** One publisher's comparable snapshots that state the measure, highest first. */
export const rankBy = (snapshots: Snapshot[], measure: Measure): Ranked[] =>
  comparable(snapshots.filter((row) => row[measure] !== null))
    .flatMap((snapshot) => (snapshot[measure] === null ? [] : [{ snapshot, value: snapshot[measure] }]))
    .sort((a, b) => b.value - a.value || placeName(a.snapshot).localeCompare(placeName(b.snapshot)));

/** For figures of several neighborhoods. It is dated by the oldest, so that nothing stale passes for fresh. */
export function fromSurvey({ publisher, snapshots }: Survey): Provenance {
  const byAge = snapshots.toSorted((a, b) => a.period_end.localeCompare(b.period_end));
  const periods = [...new Set([byAge[0]?.period, byAge.at(-1)?.period])].join(' to ');
  return {
    name: `${publisher}, ${periods}`,
    date: byAge[0]?.as_of ?? null,
    sampleSize: plural(placeCount(snapshots), 'neighborhood'),
    isSample: byAge[0]?.is_sample,
  };
}

export const sampleText = ({ sample_size: size }: SnapshotRow) =>
  size === null ? 'sample size not stated' : `sample of ${count(size)}`;

/** What one place's figures rest on. Where they are from several periods, each names its own. */
export function basisText(snapshots: Snapshot[], measures: readonly Measure[], today?: string) {
  const used = snapshots.filter((row) => measures.some((measure) => row[measure] !== null));
  const bases = used.map((row) => {
    const basis = `${row.period}${today && isStale(row.as_of, today) ? ' (stale)' : ''}, ${sampleText(row)}`;
    const names = measures.flatMap((measure) => (row[measure] === null ? [] : MEASURES[measure].heading));
    return used.length > 1 ? `${names.join(', ')}: ${basis}` : basis;
  });
  return bases.join('. ') || null;
}

export const fromSnapshot = (snapshot: Snapshot): Provenance => ({
  name: `${snapshot.publisher}, ${snapshot.period}`,
  date: snapshot.as_of,
  sampleSize: sampleText(snapshot),
  isSample: snapshot.is_sample,
});

/** For a chart of one place over time, oldest first. It names the whole span, and is dated by the latest. */
export function fromSeries(first: Snapshot, latest: Snapshot): Provenance {
  return { ...fromSnapshot(latest), name: `${latest.publisher}, ${first.period} to ${latest.period}` };
}
