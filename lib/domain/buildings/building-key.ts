import { spaceIdentity } from '#lib/domain/listings/identity';
import type { Borough } from '#lib/domain/places/boroughs';

/** The key of the site's building at this address, if it has one. */
export const buildingKeyOf = (address: string, borough: Borough | null) =>
  spaceIdentity({ address, borough, unit: null, floor: null, squareFeet: null }).buildingKey;
