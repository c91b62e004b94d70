import { mean } from '#lib/domain/statistics';
import { NO_RIDE } from '#lib/domain/transit/ride-rows';
import type { Journey, Plans } from './planner';
import { HOUR } from './timetable';

/** Off the minute, or a rider would too often come just as the train leaves. */
const hourFrom = (start: number) => Array.from({ length: 60 }, (_, minute) => start + minute * 60 + 15);

const AT_THE_PLATFORM = hourFrom(7.5 * HOUR);
const DUE_AT_WORK = hourFrom(8.5 * HOUR);
const LAST_DEPARTURE = 9.5 * HOUR;
/** A stop with no way to Midtown in these hours is of no use for getting to work. */
const MORNING_ARRIVALS = { from: 7 * HOUR, to: 10 * HOUR };

/** A subway rider turns up, and waits for whatever comes. */
export const minutesTurningUp = (plans: Plans, stop: string) =>
  Math.round(mean(AT_THE_PLATFORM.map((start) => plans.arrival(stop, start) - start)) / 60);

/** The last journey that is in time, or else the morning's first. */
export const journeyFor = (journeys: Journey[], due: number) =>
  journeys.find(({ arrival }) => arrival <= due) ?? journeys.findLast(({ departure }) => departure <= LAST_DEPARTURE);

/** Nobody turns up for an hourly train. Each express and local counts for as much of the hour as it serves. */
export function minutesByTimetable(plans: Plans, stop: string) {
  const journeys = plans.from(stop);
  const seconds = DUE_AT_WORK.map((due) => {
    const journey = journeyFor(journeys, due);
    return journey ? journey.arrival - journey.departure : Infinity;
  });
  return Math.round(mean(seconds) / 60);
}

export const hasMorningService = (toMidtown: Plans, stop: string) =>
  toMidtown.from(stop).some(({ arrival }) => arrival >= MORNING_ARRIVALS.from && arrival <= MORNING_ARRIVALS.to);

/** A byte for each ride, as ride-rows.ts reads them. */
export const packRow = (minutes: number[]) =>
  Buffer.from(minutes.map((ride) => Math.min(ride, NO_RIDE))).toString('base64');

/** Rides from Montauk would not fit in a byte, so the row's shortest is taken off them all. */
export function packLongRow(minutes: number[]) {
  const least = Math.min(...minutes);
  return `${packRow(minutes.map((ride) => ride - least))} ${least}`;
}
