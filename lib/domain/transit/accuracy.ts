import { mean } from '#lib/domain/statistics';
import { rideMinutes } from './commute';
import checkedTrips from './data/checked-trips.json' with { type: 'json' };
import feed from './data/feed.json' with { type: 'json' };

/** The dates that the MTA's timetable covers. */
export const TIMETABLE = feed;

/** How far, in minutes, the estimates are from single trips that were worked out separately from the raw timetable. */
export function rideErrors() {
  const signed = checkedTrips.map(({ from, to, minutes }) => rideMinutes(from, to) - minutes);
  const errors = signed.map(Math.abs).sort((a, b) => a - b);
  return {
    trips: errors.length,
    mean: mean(errors),
    bias: mean(signed),
    ninetieth: errors[Math.ceil(errors.length * 0.9) - 1]!,
    largest: errors.at(-1)!,
  };
}
