import { percent } from './formats';
import type { Snapshot } from './shapes';
import { surveysOf } from './snapshots';

export const COMING_SOON = 'Info Coming Soon';
/** A higher rate is shown, with a warning in the log. */
export const HIGH_VACANCY_PERCENT = 30;

export const vacancyText = (rate: unknown) =>
  typeof rate === 'number' && Number.isFinite(rate) && rate >= 0 ? percent(rate) : COMING_SOON;

export const isHighVacancy = (rate: number | null) => rate !== null && rate > HIGH_VACANCY_PERCENT;

/** The publishers that state a vacancy rate anywhere. */
export const vacancySurveys = (snapshots: Snapshot[]) =>
  surveysOf(snapshots).filter((survey) => survey.snapshots.some((snapshot) => snapshot.vacancy_rate !== null));
