import type { Listing } from '#lib/domain/listings/listing';
import { journeyBetween, type Journey } from '#lib/domain/transit/journey';

export type Placed = Pick<Listing, 'buildingId' | 'mapLatitude' | 'mapLongitude' | 'isApproximate'>;

/** Null unless the building itself has been placed: the middle of its area would give an invented time. */
export const exactPosition = (place: Placed | null) =>
  !place || place.isApproximate || place.mapLatitude === null || place.mapLongitude === null
    ? null
    : { latitude: place.mapLatitude, longitude: place.mapLongitude };

export type Leg = Journey & { isSameBuilding?: true };

/** Null when nobody can say. */
export function legBetween(from: Placed | null, to: Placed | null): Leg | null {
  if (from && from.buildingId === to?.buildingId) return { minutes: 0, isSameBuilding: true };
  const [start, end] = [exactPosition(from), exactPosition(to)];
  return start && end && journeyBetween(start, end);
}

export function legText(leg: Leg | null) {
  if (!leg) return 'Travel time not known';
  if (leg.isSameBuilding) return 'The same building';
  if (!leg.ride) return `About ${Math.max(1, leg.minutes)} min on foot`;
  const [from, to] = [leg.ride.from, leg.ride.to].map(({ name, lines }) => `${name} (${lines.join(' ')})`);
  return `About ${leg.minutes} min by subway, with the walks: ${from} to ${to}`;
}
