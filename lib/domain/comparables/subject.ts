import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { exactPlace, type Place } from '#lib/domain/listings/exact-place';
import type { Listing } from '#lib/domain/listings/listing';
import type { SpaceType } from '#lib/domain/listings/space';
import { NEIGHBORHOOD_PROFILES } from '#lib/domain/places/profiles';

/** The space to compare, as private.rank_comparables reads it. A listing's id keeps it out of its own comparables. */
export const subjectOf = (
  place: Place & { isApproximate: boolean },
  squareFeet: number,
  type: SpaceType | null,
  id: string | null = null,
) => ({
  ...place,
  id,
  squareFeet,
  type,
  buildingKey: place.address ? buildingKeyOf(place.address, place.borough) : null,
  neighbors: place.neighborhoodSlug ? NEIGHBORHOOD_PROFILES[place.neighborhoodSlug].neighbors : [],
});

export type Subject = ReturnType<typeof subjectOf>;

export function listingSubject(listing: Listing) {
  const { mapLatitude: latitude, mapLongitude: longitude, isApproximate, squareFeet, type, id } = listing;
  const place = { ...exactPlace(listing), latitude, longitude, isApproximate };
  return squareFeet === null ? null : subjectOf(place, squareFeet, type, id);
}
