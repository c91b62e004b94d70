import { addDays, newYorkDate } from '#lib/domain/calendar';

export const OVERDUE_WORKING_DAYS = 2;

const [SUNDAY, MONDAY, THURSDAY, FRIDAY, SATURDAY] = [0, 1, 4, 5, 6];
const FIXED_HOLIDAYS = ['01-01', '06-19', '07-04', '11-11', '12-25'];
/** Each is the given weekday of the seven days that begin on its date. */
const MOVING_HOLIDAYS = [
  ['01-15', MONDAY],
  ['02-15', MONDAY],
  ['05-25', MONDAY],
  ['09-01', MONDAY],
  ['10-08', MONDAY],
  ['11-22', THURSDAY],
] as const;

const NEW_YORK_CLOCK = new Intl.DateTimeFormat('en-GB', { timeZone: 'America/New_York', timeStyle: 'medium' });

/** A weekday that is no federal holiday. One that falls on a weekend is kept on the nearest weekday. */
export function isWorkingDay(date: string) {
  const weekday = new Date(date).getUTCDay();
  if (weekday === SATURDAY || weekday === SUNDAY) return false;
  const standsFor = [date, addDays(date, weekday === FRIDAY ? 1 : weekday === MONDAY ? -1 : 0)];
  if (standsFor.some((day) => FIXED_HOLIDAYS.includes(day.slice(5)))) return false;
  return !MOVING_HOLIDAYS.some(([first, day]) => {
    const from = `${date.slice(0, 5)}${first}`;
    return weekday === day && date >= from && date < addDays(from, 7);
  });
}

/** Whoever wrote by this time, as clocks in New York read, has waited two whole working days. */
export function overdueCutoff(now: Date) {
  let day = newYorkDate(now);
  const clock = isWorkingDay(day) ? NEW_YORK_CLOCK.format(now) : '00:00:00';
  for (let counted = 0; counted < OVERDUE_WORKING_DAYS;) if (isWorkingDay((day = addDays(day, -1)))) counted++;
  return `${day}T${clock}`;
}
