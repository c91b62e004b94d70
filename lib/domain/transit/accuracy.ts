import { mean } from '#lib/domain/statistics';
import exitTrips from './data/checked-exit-trips.json' with { type: 'json' };
import regionTrips from './data/checked-region-trips.json' with { type: 'json' };
import subwayTrips from './data/checked-trips.json' with { type: 'json' };
import { rideMinutes } from './rides';

const inMinutes = (trips: typeof regionTrips) => trips.map((trip) => ({ ...trip, minutes: trip.seconds / 60 }));

function errorsOf(kind: string, trips: { from: string; to: string; minutes: number }[]) {
  // A stop that the morning's last rider cannot reach has no estimate to be wrong.
  const signed = trips.map(({ from, to, minutes }) => rideMinutes(from, to) - minutes).filter(Number.isFinite);
  const errors = signed.map(Math.abs).sort((a, b) => a - b);
  return {
    kind,
    trips: errors.length,
    mean: mean(errors),
    bias: mean(signed),
    ninetieth: errors[Math.ceil(errors.length * 0.9) - 1]!,
    largest: errors.at(-1)!,
  };
}

/** How far, in minutes, the estimates are from single trips that were worked out separately from the raw timetables. */
export const rideErrors = () => [
  errorsOf('By subway alone', subwayTrips),
  errorsOf('From a rail station or dock', inMinutes(regionTrips)),
  errorsOf('From the subway to one', inMinutes(exitTrips)),
];
