import type { Space } from './field-lists';
import type { Listing } from './listing';

export type Place = Pick<Space, 'address' | 'neighborhood' | 'neighborhoodSlug' | 'borough' | 'latitude' | 'longitude'>;

/** Where a listing is. The center of its area is good enough for a map, but is no position to measure from. */
export const exactPlace = (listing: Listing): Place => ({
  address: listing.address,
  neighborhood: listing.neighborhood,
  neighborhoodSlug: listing.neighborhoodSlug,
  borough: listing.borough,
  latitude: listing.isApproximate ? null : listing.mapLatitude,
  longitude: listing.isApproximate ? null : listing.mapLongitude,
});
