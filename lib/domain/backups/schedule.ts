// When a backup is due, when it is old, and when it goes.
import { addDays, newYorkDate } from '#lib/domain/calendar';

const HOUR_MS = 3_600_000;
/** In New York. The embedded database answers nothing else while it copies its rows. */
export const NIGHT_HOUR = 3;
const OLD_AFTER_HOURS = { daily: 36, byHand: 7 * 24 };

const backupDay = (at: string | Date) => newYorkDate(new Date(new Date(at).getTime() - NIGHT_HOUR * HOUR_MS));
const mondayOf = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** `since` is the time of the last good backup, or else of the plan. */
export const isDailyDue = (since: string, now: Date) => backupDay(since) < backupDay(now);

export const isOverdue = (since: string, isDaily: boolean, now: Date) =>
  now.getTime() - Date.parse(since) > OLD_AFTER_HOURS[isDaily ? 'daily' : 'byHand'] * HOUR_MS;

export type Retention = { keep_days: number; keep_weeks: number };

/**
 * The good backups that are no longer kept. All of the latest days stay, and before those the newest of each week.
 * Only days and weeks that have a backup count, so a site that was off for months loses nothing by it.
 */
export function expiredBackups<Backup extends { made_at: string }>(
  good: Backup[],
  { keep_days, keep_weeks }: Retention,
) {
  const [days, weeks] = [new Set<string>(), new Set<string>()];
  return good
    .toSorted((first, second) => Date.parse(second.made_at) - Date.parse(first.made_at))
    .filter(({ made_at }) => {
      const day = backupDay(made_at);
      if (days.size < keep_days) days.add(day);
      if (days.has(day)) return false;
      if (weeks.has(mondayOf(day)) || weeks.size === keep_weeks) return true;
      weeks.add(mondayOf(day));
      return false;
    });
}
