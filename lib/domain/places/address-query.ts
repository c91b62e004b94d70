import { buildingKeyOf } from '#lib/domain/buildings/building-key';
import { hasHouseNumber, splitAddress } from './address';
import { BOROUGHS } from './boroughs';
import { boroughOfPostalCode, findArea, readBorough } from './geography';

/** People write this after an address in any borough. */
const WHOLE_CITY = /^(?:new york(?: city)?|n\.?y\.?c?\.?)$/i;

const boroughOf = (locality: string) => readBorough(locality) ?? findArea(locality)?.borough ?? null;

/**
 * What the words of a building or permit search ask for. Beside a street address the suite is dropped, and the ZIP code
 * and the area say only which borough is meant, since a record may lack the one and differ on the other.
 */
export function readAddressQuery(text: string | undefined) {
  if (!text) return {};
  const { building, localities, postalCode } = splitAddress(text);
  const postalBorough = postalCode && boroughOfPostalCode(postalCode);
  const named = localities.filter((locality) => !WHOLE_CITY.test(locality));

  if (hasHouseNumber(building)) {
    const addressBorough = named.map(boroughOf).findLast(Boolean) ?? postalBorough ?? undefined;
    const boroughs = addressBorough ? [addressBorough] : BOROUGHS.map(({ name }) => name);
    // Keys know that Avenue of the Americas is 6th Avenue. The sample's have a prefix.
    const buildingKeys = boroughs
      .map((borough) => buildingKeyOf(building, borough))
      .flatMap((key) => [key, `sample:${key}`]);
    return { q: building, addressBorough, buildingKeys };
  }
  // Five digits that are no ZIP code of the city may be a house or a job number.
  if (postalCode && !postalBorough) return { q: text };
  const words = [building, ...named].filter((part) => part && !WHOLE_CITY.test(part)).join(' ');
  return { q: words || (postalCode ? undefined : text), postalCode: postalCode ?? undefined };
}
