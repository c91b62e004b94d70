import type { Position } from '#lib/domain/places/position';
import type { Home } from './home';
import { stationsNear } from './nearby';
import { SERVED_STOPS, type RegionStop } from './rides';
import { STATIONS, type SubwayStation } from './stations';
import { STREET_FACTOR, walksWithin, type Walk } from './walks';

/** Half an hour. Outside the city nobody walks farther to a train. */
export const LONGEST_WALK_MILES = 1.5;
/** In a straight line. Past this, no station is the one that a person would surely use. */
export const FARTHEST_STATION_MILES = 3;

export type Boarding = SubwayStation | RegionStop;

/** Where someone's time starts, and the stops they may walk to. With `station` it starts there and not at home. */
export type Start = { from: Position; walks: Walk<Boarding>[]; station?: Boarding };

const BOARDINGS: Boarding[] = [...STATIONS, ...SERVED_STOPS];

/** Null for a home that cannot be timed. No drive or bus is assumed. */
export function startOf(home: Home): Start | null {
  if (home.kind === 'unplaced') return null;
  if (!home.isBeyondCity) {
    const subway = stationsNear(home);
    const reach = Math.max(LONGEST_WALK_MILES, subway.at(-1)?.miles ?? 0);
    const walks = [...subway, ...walksWithin(home, SERVED_STOPS, reach)];
    return walks.length > 0 ? { from: home, walks } : null;
  }
  const around = walksWithin(home, BOARDINGS, FARTHEST_STATION_MILES * STREET_FACTOR);
  const walks = around.filter(({ miles }) => miles <= LONGEST_WALK_MILES);
  if (walks.length > 0) return { from: home, walks };
  // The town's own station, though another be a little nearer to its center.
  const town = (home.within ?? home.label).replace(/,.*/, '');
  const station = (around.find(({ to }) => to.name.startsWith(town)) ?? around[0])?.to;
  return station ? { from: station, walks: walksWithin(station, BOARDINGS, LONGEST_WALK_MILES), station } : null;
}
