import { boxAround, milesBetween, type Position } from '#lib/domain/places/position';
import { crossesWater, reachesWithin } from './waters';

/** Streets make a walk about a quarter longer than the straight line. */
export const STREET_FACTOR = 1.25;
export const MINUTES_PER_MILE = 20;
/** A 15-minute walk. */
export const NEAR_MILES = 0.75;

export type Walk<Place> = { to: Place; miles: number };

export const walkingMiles = (from: Position, to: Position) => milesBetween(from, to) * STREET_FACTOR;

/** The places within `miles` on foot, nearest first. */
export function walksWithin<Place extends Position>(from: Position, places: Place[], miles: number) {
  const [southWest, northEast] = boxAround(from, miles / STREET_FACTOR);
  const reaches = reachesWithin(southWest, northEast);
  return places
    .filter(({ latitude }) => latitude >= southWest.latitude && latitude <= northEast.latitude)
    .map((to): Walk<Place> => ({ to, miles: walkingMiles(from, to) }))
    .filter((walk) => walk.miles <= miles && !crossesWater(from, walk.to, reaches))
    .sort((a, b) => a.miles - b.miles);
}
