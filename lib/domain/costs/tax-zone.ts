import type { Place } from '#lib/domain/listings/exact-place';
import { findArea } from '#lib/domain/places/geography';
import { HARLEM_AREAS } from '#lib/domain/places/harlem';
import { streetKey } from '#lib/domain/places/street-key';
import { RENT_TAX } from './rates';

/** Whether a space is in Manhattan south of 96th Street. */
export type TaxZone = 'inside' | 'outside' | 'unknown';

const NORTHERN_AREAS = [
  ...HARLEM_AREAS,
  'Fort George',
  'Hudson Heights',
  'Inwood',
  'Manhattan Valley',
  'Marble Hill',
  'Morningside Heights',
  'Upper Manhattan',
  'Washington Heights',
];
const AREAS_ON_BOTH_SIDES = ['Carnegie Hill', 'Upper East Side', 'Upper West Side'];
const ISLANDS = ['Governors Island', 'Roosevelt Island'];

// 96th Street as a straight line, through its stations at Broadway and at Second Avenue.
const WEST_END = { latitude: 40.7939, longitude: -73.9723 };
const EAST_END = { latitude: 40.7843, longitude: -73.9472 };
/** About two blocks. Nearer to the line than this, a position does not settle the side. */
const DOUBT_DEGREES = 0.0015;

function zoneOfStreet(address: string): TaxZone | null {
  const street = Number(/^\d\S* [ew] (\d+)(?: st)?$/.exec(streetKey(address, 'Manhattan'))?.[1]);
  if (!street) return null;
  // The border runs down the middle of the street.
  if (street === RENT_TAX.northernStreet) return 'unknown';
  return street < RENT_TAX.northernStreet ? 'inside' : 'outside';
}

function zoneOfArea(neighborhood: string | null): TaxZone | null {
  const area = findArea(neighborhood ?? '', 'Manhattan');
  if (area?.borough !== 'Manhattan' || AREAS_ON_BOTH_SIDES.includes(area.name)) return null;
  if (ISLANDS.includes(area.name)) return 'unknown';
  return NORTHERN_AREAS.includes(area.name) ? 'outside' : 'inside';
}

function zoneOfPosition({ latitude, longitude }: Place): TaxZone {
  if (latitude === null || longitude === null) return 'unknown';
  const along = (longitude - WEST_END.longitude) / (EAST_END.longitude - WEST_END.longitude);
  const northBy = latitude - (WEST_END.latitude + along * (EAST_END.latitude - WEST_END.latitude));
  if (Math.abs(northBy) < DOUBT_DEGREES) return 'unknown';
  return northBy < 0 ? 'inside' : 'outside';
}

export function taxZoneOf(place: Place): TaxZone {
  if (place.borough === null) return 'unknown';
  if (place.borough !== 'Manhattan') return 'outside';
  return zoneOfStreet(place.address) ?? zoneOfArea(place.neighborhood) ?? zoneOfPosition(place);
}
