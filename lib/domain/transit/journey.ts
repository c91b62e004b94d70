import type { Position } from '#lib/domain/places/position';
import { linesAt, stationsNear } from './nearby';
import { rideMinutes } from './rides';
import type { SubwayStation } from './stations';
import { MINUTES_PER_MILE, walkingMiles } from './walks';
import { crossesWater } from './waters';

type Stop = { name: string; lines: string[] };
/** With no `ride` it is all on foot. */
export type Journey = { minutes: number; ride?: { from: Stop; to: Stop } };

const stopAt = (station: SubwayStation) => ({ name: station.name, lines: linesAt(station) });

/** The quickest way between two places on foot or by subway, rounded up. Null where there is none. */
export function journeyBetween(start: Position, end: Position): Journey | null {
  let best: Journey = { minutes: crossesWater(start, end) ? Infinity : walkingMiles(start, end) * MINUTES_PER_MILE };
  const exits = stationsNear(end);
  for (const entry of stationsNear(start))
    for (const exit of exits) {
      const minutes = (entry.miles + exit.miles) * MINUTES_PER_MILE + rideMinutes(entry.to.id, exit.to.id);
      if (minutes < best.minutes) best = { minutes, ride: { from: stopAt(entry.to), to: stopAt(exit.to) } };
    }
  return best.minutes === Infinity ? null : { ...best, minutes: Math.ceil(best.minutes) };
}
