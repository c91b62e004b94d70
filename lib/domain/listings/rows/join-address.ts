import { hasHouseNumber, namesStreet } from '#lib/domain/places/address';
import { withoutExponent } from '#lib/domain/sheets/cells/text';
import type { ListingRecord } from './listing-columns';

/** The city's own files write '5 AVENUE' and '42 STREET' for the street alone. */
const NUMBERED_STREET = /^\d+(?: (?:st|street|ave?|avenue|rd|road|dr|drive|pl|place)\.?)?$/i;

/** Puts together an address that is split over columns. False when the house number that it needs is missing. */
export function joinAddress(record: ListingRecord): boolean {
  if (!record.hasColumn('houseNumber')) return true;
  const [cell] = record.ownCells('address');
  if (!cell || (hasHouseNumber(cell.text) && !NUMBERED_STREET.test(cell.text))) return true;
  const [number, direction, type] = (['houseNumber', 'streetDirection', 'streetType'] as const).map(
    (field) => record.ownCells(field)[0]?.text,
  );
  if (!number) return !type && !namesStreet(cell.text);
  const text = [withoutExponent(number).replace(/\.0+$|,/g, ''), direction, cell.text, type].filter(Boolean).join(' ');
  record.replace('address', [{ ...cell, text }]);
  return true;
}
