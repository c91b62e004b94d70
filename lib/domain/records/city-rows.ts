import type { Borough } from '#lib/domain/places/boroughs';
import { Refusal } from '#lib/domain/refusal';

/** A row of a reply or a file, under the publisher's own headings. */
export type CityRow = Record<string, unknown>;

/** For each field, the API's column and then the headings that exports use. */
export type Layout<Field extends string> = { columns: Record<Field, string[]>; required: NoInfer<Field>[] };
export type Cells<Field extends string> = Record<Field, string>;

/** The API's `bin__` and an export's 'Bin #' are one column. */
const headingKey = (heading: string) => heading.toLowerCase().replace(/[^a-z0-9]/g, '');

/** The API leaves out empty values, so a column is looked for in every row. */
function findColumns<Field extends string>(rows: CityRow[], { columns }: Layout<Field>) {
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return Object.entries<string[]>(columns).map(([field, names]) => {
    const keys = names.map(headingKey);
    return [field as Field, headings.find((heading) => keys.includes(headingKey(heading)))] as const;
  });
}

export const absentFields = <Field extends string>(rows: CityRow[], layout: Layout<Field>) =>
  findColumns(rows, layout).flatMap(([field, heading]) => (heading === undefined ? [field] : []));

export function missingColumns<Field extends string>(rows: CityRow[], layout: Layout<Field>) {
  return absentFields(rows, layout)
    .filter((field) => layout.required.includes(field))
    .map((field) => layout.columns[field][0]);
}

export const apiColumns = ({ columns }: Layout<string>) => Object.values(columns).map(([name = '']) => name);

export const changedLayout = (what: string) => new Refusal(`The layout has changed: ${what}.`);

const cellText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
        .replace(/[\s\0]+/g, ' ')
        .trim()
    : '';

/** Each row's fields as text, empty where it has none. */
export function readCells<Field extends string>(rows: CityRow[], layout: Layout<Field>): Cells<Field>[] {
  const missing = rows.length > 0 ? missingColumns(rows, layout) : [];
  if (missing.length > 0) throw changedLayout(`there is no column ${missing.join(', ')}`);
  const columns = findColumns(rows, layout);
  return rows.map(
    (row) =>
      Object.fromEntries(
        columns.map(([field, heading]) => [field, heading ? cellText(row[heading]) : '']),
      ) as Cells<Field>,
  );
}

export const UNREADABLE = 'unreadable';

/** Every dataset has a few bad rows. When most are, it is the format that has changed. */
export function sortOutReadings<Reading extends object>(readings: (Reading | string)[]) {
  const skipped: Record<string, number> = {};
  for (const reason of readings) if (typeof reason === 'string') skipped[reason] = (skipped[reason] ?? 0) + 1;
  const unreadable = skipped[UNREADABLE] ?? 0;
  if (unreadable > readings.length / 2) throw changedLayout(`${unreadable} of ${readings.length} rows cannot be read`);
  return { records: readings.filter((reading) => typeof reading !== 'string'), skipped };
}

/** Reads '1,700' and '2.0000000' alike. */
export const numberIn = (cell: string) => (/^-?\$?[\d,]*\.?\d+$/.test(cell) ? Number(cell.replace(/[$,]/g, '')) : null);

/** The city writes 0 for a figure that it does not know. */
export function positiveIn(cell: string) {
  const value = numberIn(cell);
  return value !== null && value > 0 ? value : null;
}

export const postalCodeIn = (cell: string) => /^1\d{4}(?!\d)/.exec(cell)?.[0] ?? null;

const BOROUGH_DIGITS: Record<Borough, number> = { Manhattan: 1, Bronx: 2, Brooklyn: 3, Queens: 4, 'Staten Island': 5 };

/** A tax lot's number: one digit for the borough, five for the block and four for the lot. */
export function taxLotNumber(borough: Borough, blockCell: string, lotCell: string) {
  const [block, lot] = [positiveIn(blockCell), positiveIn(lotCell)];
  const bbl = `${BOROUGH_DIGITS[borough]}${String(block).padStart(5, '0')}${String(lot).padStart(4, '0')}`;
  return /^\d{10}$/.test(bbl) ? bbl : null;
}

export const titleCase = (text: string) =>
  text
    .toLowerCase()
    .replace(/(?<![a-z\d'])[a-z]|(?<=^[\d-]+)[a-z]\b/g, (letter) => letter.toUpperCase())
    .replace(/ (Of|The)(?= )/g, (word) => word.toLowerCase());
