import { percent } from './formats';
import type { Snapshot } from './shapes';
import { isBy, surveysOf } from './snapshots';

export const COMING_SOON = 'Info Coming Soon';
/** A higher rate is shown, with a warning in the log. */
export const HIGH_VACANCY_PERCENT = 30;

export const vacancyText = (rate: unknown) =>
  typeof rate === 'number' && Number.isFinite(rate) && rate >= 0 ? percent(rate) : COMING_SOON;

export const isHighVacancy = (rate: number | null) => rate !== null && rate > HIGH_VACANCY_PERCENT;

/** The publishers that state a vacancy rate, the one that states the most first. */
export const vacancySurveys = (snapshots: Snapshot[]) =>
  surveysOf(snapshots.filter((row) => row.vacancy_rate !== null)).map(({ publisher }) => ({
    publisher,
    snapshots: snapshots.filter(isBy(publisher)),
  }));
