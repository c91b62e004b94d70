import type { ListingField } from '#lib/domain/listings/field-lists';
import type { AddressParts } from '#lib/domain/places/address';
import { boroughOfPostalCode, findArea, readBorough } from '#lib/domain/places/geography';
import { isNearbyPlace, otherStateIn } from '#lib/domain/places/other-places';
import { readPostalCode } from '#lib/domain/sheets/cells/position';
import { quote } from '#lib/domain/sheets/cells/reading';
import type { ListingRecord } from './listing-columns';
import { readBoroughCell } from './row-place';

export const OUTSIDE_THE_CITY = 'Outside New York City';

const isInTheCity = (name: string) => Boolean(readBorough(name) ?? findArea(name));

/**
 * Why a row's space is not in the five boroughs, or null. A name alone proves nothing: there is a Ridgewood in
 * New Jersey, and an Inwood on Long Island. A default proves nothing either.
 */
export function outsideTheCity(record: ListingRecord, address: AddressParts): string | null {
  const textOf = (field: ListingField) => record.ownCells(field)[0]?.text ?? '';
  const [typed, area, city] = [textOf('address'), textOf('neighborhood'), textOf('city')];
  const [borough, state, zip] = [textOf('borough'), textOf('state'), textOf('postalCode')];
  const because = (cause: string) => `${OUTSIDE_THE_CITY}: ${cause}`;

  const otherState =
    otherStateIn(state && `, ${state}`) ?? otherStateIn(typed) ?? otherStateIn(city) ?? otherStateIn(area);
  if (otherState) return because(`it is in ${otherState}`);

  const code = (zip && readPostalCode(zip.padStart(5, '0')).value) || address.postalCode;
  if (code && boroughOfPostalCode(code)) return null;
  const towns = [city, ...address.localities, ...address.building.split(', ').slice(1)].filter(Boolean);
  const nearby = [...towns, area, borough].find((name) => name && isNearbyPlace(name));
  if (nearby) return because(`it is in ${quote(nearby)}`);

  // A few ZIP codes cross the city line.
  const namesBorough = () => (borough && readBoroughCell(borough).value) || towns.some(readBorough);
  if (code) return namesBorough() ? null : because(`${code} is not one of its ZIP codes`);
  const town = city || address.localities[0];
  if (!town || towns.some(isInTheCity) || namesBorough() || isInTheCity(area)) return null;
  return because(`${quote(town)} is not one of its boroughs or neighborhoods`);
}
