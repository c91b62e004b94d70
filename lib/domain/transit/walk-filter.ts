import { boxAround, milesBetween, MILES_PER_DEGREE, type Position } from '#lib/domain/places/position';
import { linesAt } from './nearby';
import { STATIONS } from './stations';
import { MINUTES_PER_MILE, STREET_FACTOR } from './walks';
import { reachesWithin } from './waters';

/**
 * The walk that walks.ts measures, as private.positions_near reads it: an ellipse in degrees around each station of
 * these lines, or of any line, and the water near each. For testing one position, `near` leaves out the stations that
 * are far from it.
 */
export function walkFilter(lines: string[] | undefined, minutes: number, near?: Position) {
  // A listing shows its walk rounded.
  const miles = (minutes + 0.5) / MINUTES_PER_MILE / STREET_FACTOR;
  const served = STATIONS.filter(
    (station) =>
      (!near || milesBetween(near, station) <= miles * 1.01) &&
      (!lines || linesAt(station).some((line) => lines.includes(line))),
  );
  return {
    lines,
    minutes,
    north: miles / MILES_PER_DEGREE.latitude,
    east: miles / MILES_PER_DEGREE.longitude,
    stations: served.map(({ latitude, longitude }) => ({
      latitude,
      longitude,
      waters: reachesWithin(...boxAround({ latitude, longitude }, miles)).map(
        ({ a, b }) => `[(${a.latitude},${a.longitude}),(${b.latitude},${b.longitude})]`,
      ),
    })),
  };
}
