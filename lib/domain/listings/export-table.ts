import { FIELDS, joinWords, type ListedField } from './field-lists';
import { kindOf } from './kinds';
import { listingPath } from './listing';
import { valueIn } from './listing-data';
import { inputTexts } from './listing-text';

export type ExportedListing = Parameters<typeof valueIn>[0] & { id: string; slug: string; is_sample: boolean };

const WITH_INPUTS = FIELDS.filter(({ inputs }) => inputs.length > 0);

/** The importer reads each field back from these, so an export can be edited and imported. */
export const EXPORT_HEADINGS = [
  'id',
  ...WITH_INPUTS.flatMap(({ inputs }) =>
    inputs.map(({ name, exportHeading }) => exportHeading ?? joinWords(name, ' ')),
  ),
  'sample',
  'page on site',
];

function cellsOf(field: ListedField, value: unknown, siteUrl: string): unknown[] {
  const { exported, unknown } = kindOf(field);
  if (value === null && unknown) return [unknown.exported];
  if (value !== null && exported) return [exported(value as never, siteUrl)];
  // A spreadsheet can add up a bare number.
  return typeof value === 'number' ? [value] : inputTexts(field, value);
}

export const exportRow = (listing: ExportedListing, siteUrl: string) => [
  listing.id,
  ...WITH_INPUTS.flatMap((field) => cellsOf(field, valueIn(listing, field), siteUrl)),
  listing.is_sample ? 'yes' : 'no',
  siteUrl + listingPath(listing),
];
