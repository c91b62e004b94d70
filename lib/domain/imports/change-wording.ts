import { FIELDS } from '#lib/domain/listings/field-lists';
import { valueIn } from '#lib/domain/listings/listing-data';
import { shownValue } from '#lib/domain/listings/listing-text';
import type { FieldChange, SpaceSummary } from './shapes';

export const RUN_LISTS = {
  added: 'Added',
  changed: 'Changed',
  withdrawn: 'Withdrawn',
  unchanged: 'Unchanged',
  skipped: 'Skipped rows',
  warning: 'Warnings',
};
export type RunList = keyof typeof RUN_LISTS;

export type Change = {
  position: number;
  sheetRow: number | null;
  sheetTab: string | null;
  listingId: string | null;
  space: SpaceSummary;
  fields: FieldChange[];
  remark: keyof typeof REMARKS | null;
};
export type Problem = {
  sheet_row: number;
  sheet_tab: string | null;
  position: number;
  heading: string | null;
  message: string;
};

export const REMARKS = {
  deleted: 'The desk deleted this listing, and it stays deleted.',
  shared: 'Another source lists this space too. The site shows it once.',
  takeover: 'Another landlord lists it now. The earlier one’s contact, terms and photos go, edits included.',
  withheld: 'Its landlord withdrew it, which a sheet does not undo unless that is chosen.',
  returning: 'It was listed before, and gets its page back.',
};

const fieldOf = (column: string) => FIELDS.find((field) => field.column === column);

export const changeLabel = (column: string) => fieldOf(column)?.label ?? column;

export function valueText(column: string, value: unknown): string {
  const field = fieldOf(column);
  return (field ? shownValue(field, valueIn({ [column]: value }, field)) : JSON.stringify(value)) || 'None';
}
