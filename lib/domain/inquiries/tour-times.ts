import { addDays, newYorkDate } from '#lib/domain/calendar';

// A tour time is what clocks in New York read, such as 2027-01-05T14:30, wherever the visitor is.

export const MAX_TOUR_TIMES = 3;
const TOUR_DAYS_AHEAD = 60;
const FIRST_HOUR = 8;
const LAST_HOUR = 18;

const NEW_YORK_CLOCK = new Intl.DateTimeFormat('en-GB', { timeZone: 'America/New_York', timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', weekday: 'short', month: 'short', day: 'numeric' });

const LAST_STEP = (LAST_HOUR - FIRST_HOUR) * 2;
const clockOf = (step: number) => `${String(FIRST_HOUR + Math.floor(step / 2)).padStart(2, '0')}:${step % 2 ? 3 : 0}0`;
const HALF_HOURS = Array.from({ length: LAST_STEP + 1 }, (_, step) => clockOf(step));

/** The half hours of a day that are still to come. */
export function openHours(day: string, now: Date) {
  const current = `${newYorkDate(now)}T${NEW_YORK_CLOCK.format(now)}`;
  return HALF_HOURS.filter((hour) => `${day}T${hour}` > current);
}

export function openDays(now: Date) {
  const today = newYorkDate(now);
  const days = Array.from({ length: TOUR_DAYS_AHEAD + 1 }, (_, ahead) => addDays(today, ahead));
  return openHours(today, now).length > 0 ? days : days.slice(1);
}

export function isOpenTime(time: string, now: Date) {
  const day = time.slice(0, 10);
  return openDays(now).includes(day) && openHours(day, now).some((hour) => time === `${day}T${hour}`);
}

export const TIME_CHOICES = ['First', 'Second', 'Third'].slice(0, MAX_TOUR_TIMES);

/** A choice with only its day or its time is kept, so that the schema asks for the rest. */
export const chosenTimes = (sent: (name: string) => unknown) =>
  TIME_CHOICES.map((choice) => `${sent(`${choice}Day`)}T${sent(`${choice}Time`)}`).filter((time) => time !== 'T');

export const dayText = (day: string) => DAY.format(new Date(day));

export function hourText(clock: string) {
  const hour = Number(clock.slice(0, 2));
  return `${hour % 12 || 12}${clock.slice(2)} ${hour < 12 ? 'AM' : 'PM'}`;
}

export const tourTimeText = (time: string) => `${dayText(time.slice(0, 10))} at ${hourText(time.slice(11))}`;

export const OPEN_TIMES = `on the half hour from ${hourText(clockOf(0))} to ${hourText(clockOf(LAST_STEP))} in New York, in the next ${TOUR_DAYS_AHEAD} days`;
