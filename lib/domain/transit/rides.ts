import type { Position } from '#lib/domain/places/position';
import regionStops from './data/region-stops.json' with { type: 'json' };
import regionTimes from './data/region-times.json' with { type: 'json' };
import rideTimes from './data/ride-times.json' with { type: 'json' };
import { readRow } from './ride-rows';
import { STATIONS } from './stations';

/** A station or dock of any system but the subway. `town` is the nearest ZIP code's. */
export type RegionStop = Position & Record<'id' | 'name' | 'system' | 'town' | 'state', string> & { isInCity: boolean };

export const REGION_STOPS: RegionStop[] = regionStops;

const ROWS = new Map<string, string>(Object.entries(regionTimes.rows));

/** Those with a way to Midtown on a weekday morning. */
export const SERVED_STOPS = REGION_STOPS.filter(({ id }) => ROWS.has(id));
/** Those at which a trip to a space can end. */
export const CITY_STOPS = REGION_STOPS.filter(({ isInCity }) => isInCity);

/** Where each stop that a ride can end at is, in a list of times. The subway comes first. */
export const END_INDEX = new Map([...STATIONS, ...CITY_STOPS].map(({ id }, index) => [id, index]));

// The region's times name their columns, since the subway's can be renewed without them.
const indexesOf = (ids: string) => ids.split(' ').map((id) => END_INDEX.get(id) ?? -1);
const FROM_SUBWAY = indexesOf(regionTimes.exits);
const FROM_REGION = [...indexesOf(regionTimes.stations), ...FROM_SUBWAY];

export const isSubway = (id: string) => (END_INDEX.get(id) ?? Infinity) < STATIONS.length;

/**
 * Average minutes on a weekday morning from a stop to each that it has a ride to. From the subway they start on
 * reaching the platform, and from any other stop as the train or boat leaves.
 */
export function eachRide(from: string, onRide: (end: number, minutes: number) => void) {
  if (isSubway(from)) readRow(rideTimes[END_INDEX.get(from)!]!, onRide);
  const ends = isSubway(from) ? FROM_SUBWAY : FROM_REGION;
  readRow(ROWS.get(from) ?? '', (column, minutes) => {
    if (ends[column]! >= 0) onRide(ends[column]!, minutes);
  });
}

/** Infinity where there is no such ride. */
export function rideMinutes(from: string, to: string) {
  const wanted = END_INDEX.get(to);
  let found = Infinity;
  eachRide(from, (end, minutes) => {
    if (end === wanted) found = minutes;
  });
  return found;
}
