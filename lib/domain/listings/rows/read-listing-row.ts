import { plainAddress } from '#lib/domain/listings/cells/plain-address';
import { readFloor, readPremises, type Premises } from '#lib/domain/listings/cells/suite';
import { byName, SPACE_FIELDS, type FieldsWith, type ListingField, type Space } from '#lib/domain/listings/field-lists';
import { kindOf } from '#lib/domain/listings/kinds';
import { hasHouseNumber, splitAddress, type AddressParts } from '#lib/domain/places/address';
import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { readSize } from '#lib/domain/sheets/cells/size';
import { keywords, oneLine, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { SkippedRow } from '#lib/domain/sheets/report';
import type { RecordWith } from '#lib/domain/sheets/sheet-record';
import type { ListingRecord } from './listing-columns';
import { outsideTheCity } from './outside-city';
import { readContact } from './row-contact';
import { readFerry, readSubway } from './row-details';
import { readStatements, withTickedAmenities } from './row-facts';
import { readPlace } from './row-place';
import { readStanding, type RowContext } from './row-standing';
import { withholdTenancy } from './row-tenant';
import { readRents } from './row-terms';

export type SheetListing = Space & {
  /** The number that a spreadsheet program shows. */
  row: number;
  /** Where a workbook has several. */
  tab?: string;
  /** The sheet's own id column, which identifies a space before its address does. */
  externalId: string | null;
};

export const A_TITLE = 'A note or a section title';
export const DITTO = /^(ditto|same|(same )?as above|["“”″〃]+|'')$/i;

export function readAddress(typed: string): Reading<AddressParts> {
  const text = plainAddress(typed);
  if (text.length > TEXT_LIMITS.address)
    return unreadable(text, `an address of at most ${TEXT_LIMITS.address} characters`);
  const value = splitAddress(text);
  return /\p{L}/u.test(value.building) && !DITTO.test(text) ? { value } : unreadable(text, 'an address');
}

/** An id is never cut, since two spaces would then share one. */
function readId(text: string): Reading<string> {
  if (text.length > TEXT_LIMITS.id) return unreadable(text, `an id of at most ${TEXT_LIMITS.id} characters`);
  if (/^\d\.\d+e\+\d+$/i.test(text))
    return unreadable(text, 'a whole id: the spreadsheet rounded it. Format the column as text');
  return { value: oneLine(text).replace(/(?<=^\d+)\.0$/, '') };
}

/** The suite and floor columns win over what the address says. */
export function readSuiteAndFloor(record: RecordWith<'address' | 'unit' | 'floor'>, address: AddressParts): Premises {
  const { value: inAddress, warning } = readPremises(address.premises);
  if (warning) record.warn('address', warning);
  const inColumn = record.read('unit', readPremises);
  if (inColumn?.unit && inAddress?.unit && keywords(inColumn.unit) !== keywords(inAddress.unit)) {
    record.warn(
      'unit',
      `The address gives suite ${quote(inAddress.unit)}. This column's ${quote(inColumn.unit)} is used`,
    );
  }
  return {
    unit: inColumn?.unit ?? inAddress?.unit ?? null,
    floor: record.read('floor', readFloor) ?? inColumn?.floor ?? inAddress?.floor ?? null,
  };
}

const OWN_CELL_FIELDS = SPACE_FIELDS.filter(({ isReadInRow }) => !isReadInRow);

/** The fields that depend on no other cell, each by the reader of its kind. */
const readOwnCells = (record: ListingRecord) =>
  byName<Omit<Space, FieldsWith<{ isReadInRow: true }>>>(OWN_CELL_FIELDS, (field) =>
    kindOf(field).read?.(record, (field.input ?? field.name) as ListingField),
  );

export function readListingRow(record: ListingRecord, context: RowContext): SheetListing | SkippedRow {
  const skip = (reason: string) => ({ row: record.row, reason });
  if (!record.has('address')) return skip('No address');
  const address = record.read('address', readAddress);
  if (!address) return skip(`No address: ${record.warnings.at(-1)?.message}`);
  if (!hasHouseNumber(address.building) && record.loneText) return skip(A_TITLE);
  const elsewhere = outsideTheCity(record, address);
  if (elsewhere) return skip(elsewhere);
  const read = readStanding(record, context);
  if (typeof read === 'string') return skip(read);
  const { tenancy, ...standing } = read;
  if (tenancy) withholdTenancy(record, tenancy, standing.status);
  const place = readPlace(record, address);
  if (!place)
    return skip('No neighborhood or borough. Fill in its area, or give a default with --set neighborhood=NAME');

  const squareFeet = record.read('size', (text, { heading }) => readSize(text, heading));
  if (!hasHouseNumber(address.building) && !record.has('rent') && !record.has('size')) {
    const doubt = 'has no house number, rent or size. It is listed as a space, so delete the row if it is a note';
    record.warn('address', `${quote(address.building)} ${doubt}`);
  }
  const listing = {
    row: record.row,
    externalId: record.read('id', readId),
    address: address.building,
    ...readSuiteAndFloor(record, address),
    ...place,
    ...readRents(record, squareFeet),
    squareFeet,
    ...standing,
    ...readOwnCells(record),
    contact: readContact(record),
    subway: readSubway(record),
    ferry: readFerry(record),
    ...readStatements(record),
  };
  listing.amenities = withTickedAmenities(record, listing.amenities);
  return listing;
}
