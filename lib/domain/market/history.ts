import { MIN_SAMPLE_SIZE } from './figures';
import { inCents, monthEnd, monthIndex } from './formats';
import { periodLabel, periodMonths } from './periods';
import type { MarketHistory, MonthFigures, SignedFigures, Snapshot } from './shapes';
import { seriesOf } from './snapshots';
import type { Measure } from './measures';

export const HISTORY_MONTHS = 37;

export const shownRate = (figures?: Pick<SignedFigures, 'sampleSize' | 'medianRate'>) =>
  figures && figures.sampleSize >= MIN_SAMPLE_SIZE ? inCents(figures.medianRate) : null;

/** A figure for each day. A median of too few listings is unknown. */
export function monthlyFigures({ days, months }: MarketHistory, part = 'all'): MonthFigures[] {
  const byDay = new Map(months.filter((month) => month.part === part).map((month) => [month.day, month]));
  return days.map((day) => {
    const month = byDay.get(day);
    const { supply = 0, sampleSize = 0, daysSampleSize = 0, medianDays = null } = month ?? {};
    return {
      ...{ day, part, supply, sampleSize, daysSampleSize },
      medianRate: shownRate(month),
      medianDays: daysSampleSize < MIN_SAMPLE_SIZE ? null : medianDays,
    };
  });
}

/** Evenly spaced values, the last of which is in month `last`. Each covers `monthsEach`, or else the whole step. */
export type Timeline = { values: (number | null)[]; last: number; monthsApart: number; monthsEach?: number };

export function timelineLabels({ values, last, monthsApart, monthsEach = monthsApart }: Timeline, ahead = 0) {
  return Array.from({ length: values.length + ahead }, (_, index) => {
    const month = last + (index + 1 - values.length) * monthsApart;
    return periodLabel(monthEnd(month), monthsEach);
  });
}

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Spaces dated values evenly, with null where a period is missing. Of two in one month, the later counts. */
export function timelineOf(points: { date: string; value: number | null }[], monthsApart?: number): Timeline {
  const byMonth = new Map(
    points.toSorted((a, b) => a.date.localeCompare(b.date)).map(({ date, value }) => [monthIndex(date), value]),
  );
  const months = [...byMonth.keys()];
  const [first = 0, last = 0] = [months[0], months.at(-1)];
  const step = monthsApart ?? (months.reduce((divisor, month) => commonDivisor(divisor, month - first), 0) || 1);
  const length = months.length === 0 ? 0 : (last - first) / step + 1;
  return {
    values: Array.from({ length }, (_, index) => byMonth.get(first + index * step) ?? null),
    last,
    monthsApart: step,
  };
}

export const rentTimeline = (history: MarketHistory) =>
  timelineOf(
    monthlyFigures(history).map(({ day, medianRate }) => ({ date: day, value: medianRate })),
    1,
  );

export function snapshotTimeline(snapshots: Snapshot[], measure: Measure): Timeline {
  const series = seriesOf(snapshots, measure);
  const [monthsEach = 0] = series.map(periodMonths);
  const points = series.map((row) => ({ date: row.period_end, value: row[measure] }));
  return { ...timelineOf(points, series.length === 1 ? monthsEach || 1 : undefined), monthsEach };
}

/** The last known value, and the one a year before it or else the first. Null with fewer than two. */
export function yearChange(values: (number | null)[], monthsApart = 1) {
  const end = values.findLastIndex((value) => value !== null);
  const yearBefore = end - 12 / monthsApart;
  const start = typeof values[yearBefore] === 'number' ? yearBefore : values.findIndex((value) => value !== null);
  const [from, to] = [values[start], values[end]];
  return start < end && typeof from === 'number' && typeof to === 'number' ? { start, end, from, to } : null;
}

/** The series that grew most, with only the months in which all have a value: growth over unlike spans cannot be ranked. */
export function strongestTrend<Series extends { values: (number | null)[] }>(all: Series[]) {
  const isShared = (month: number) => all.every(({ values }) => typeof values[month] === 'number');
  const trends = all.flatMap((series) => {
    const values = series.values.map((value, month) => (isShared(month) ? value : null));
    const change = yearChange(values);
    return change ? { ...series, values, growth: change.to / change.from } : [];
  });
  return trends.sort((a, b) => b.growth - a.growth)[0] ?? null;
}
