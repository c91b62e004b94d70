import { newYorkDate } from '#lib/domain/calendar';
import { count } from '#lib/domain/format';
import { Refusal } from '#lib/domain/refusal';
import { cleanText, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import { SheetRecord } from '#lib/domain/sheets/sheet-record';
import type { ListingField } from './field-lists';
import { listingData } from './listing-data';
import { listingText } from './listing-text';
import { LISTING_SHEET } from './rows/listing-columns';
import { OUTSIDE_THE_CITY } from './rows/outside-city';
import { readAddress, readListingRow } from './rows/read-listing-row';

/** A form's text by the importer's field names: {address: '20 Jay St #210', rent: '$54/sf/yr', size: '1,200 sf'}. */
export type TypedSpace = Partial<Record<ListingField, string>>;
export type Doubt = { field: ListingField; message: string };

const FIELDS = Object.keys(LISTING_SHEET.fields) as ListingField[];

function recordOf(typed: TypedSpace) {
  const filled = FIELDS.filter((field) => field === 'neighborhood' || typed[field]?.trim());
  const columns = new Map(filled.map((field, index) => [field, [{ index, heading: field }]]));
  return new SheetRecord(
    { number: 1, cells: filled.map((field) => typed[field] ?? '') },
    { schema: LISTING_SHEET, columns, defaults: new Map(), readings: new Map() },
  );
}

/**
 * Reads a form as the importer reads a row. Where a sheet would lose a value with a warning, a person at a form is
 * refused, so that they can correct it. `checked` narrows that to the fields that they changed.
 */
export function readTypedSpace(typed: TypedSpace, now: Date, checked: readonly string[] = FIELDS) {
  if (!readAddress(cleanText(typed.address ?? '')).value) {
    const message = `Enter a street address or a building’s name, of at most ${TEXT_LIMITS.address} characters.`;
    throw new Refusal(message, { field: 'address' });
  }
  if (cleanText(typed.description ?? '').length > TEXT_LIMITS.description) {
    const message = `A description has at most ${count(TEXT_LIMITS.description)} characters.`;
    throw new Refusal(message, { field: 'description' });
  }
  const record = recordOf(typed);
  const space = readListingRow(record, { today: newYorkDate(now), isTyped: true });
  if ('reason' in space) {
    if (space.reason.startsWith(OUTSIDE_THE_CITY)) throw new Refusal(`${space.reason}.`, { field: 'address' });
    throw new Refusal('Enter a neighborhood, a borough or a ZIP code.', { field: 'neighborhood' });
  }

  const kept: TypedSpace = listingText(listingData(space));
  const doubts: Doubt[] = record.warnings.map(({ column, message }) => ({ field: column as ListingField, message }));
  const lost = doubts.find(({ field }) => checked.includes(field) && record.has(field) && !kept[field]);
  // What the importer would do about it is no use to someone who can retype it.
  if (lost) throw new Refusal(`${lost.message.replace(/, so .*/, '')}.`, { field: lost.field });
  if (checked.includes('reducedRent') && record.has('reducedRent') && !kept.reducedRent)
    throw new Refusal('A reduced rent must be below the rent.', { field: 'reducedRent' });
  return { space, doubts };
}
