import { isUnitWording } from './cells/amount';
import { oneLine } from './cells/text';
import type { Column } from './columns';
import type { Matcher } from './find-headings';
import type { Layout } from './sheet-record';
import type { TableRow } from './table';

const TOTAL = /^\W*(?:(?:grand |sub-? ?)?totals?|sum|average|avg)\b|^\D+ (?:sub-?)?totals?\W*$/i;
const LONGEST_LABEL = 100;
const isFilled = (cell: string) => cell.trim() !== '';

const requiredCell = <F extends string>(cells: string[], { columns, schema }: Layout<F>) =>
  cells[columns.get(schema.required)?.[0]?.index ?? 0] ?? '';

export function isTotals<F extends string>({ cells }: TableRow, layout: Layout<F>): boolean {
  const label = [requiredCell(cells, layout), ...cells].find(isFilled) ?? '';
  return label.length <= LONGEST_LABEL && TOTAL.test(label);
}

/** Why the cells of a row may not be under their headings. */
export function misalignment({ cells }: TableRow, headings: string[], usualWidth: number) {
  const counts = `${cells.length} cells under ${headings.length} headings`;
  if (cells.slice(headings.length).some(isFilled)) {
    return { isCertain: true, message: `The row has ${counts}. Put quotes around a value that holds a comma` };
  }
  const isOdd =
    cells.length > Math.max(headings.length, usualWidth) || cells.length <= headings.findLastIndex(isFilled);
  return isOdd ? { isCertain: false, message: `The row has ${counts}. Check that each value is in its column` } : null;
}

/** A later block may repeat the headings, or have its own. Null for a row of data. */
export function laterHeadings<F extends string>(
  { cells }: TableRow,
  { columns, schema }: Layout<F>,
  match: Matcher<F>,
) {
  if (cells.some((cell) => /^\s*\$?\d/.test(cell))) return null;
  const found = match(cells);
  const [required] = found.get(schema.required) ?? [];
  if (!required || found.size < Math.min(2, columns.size)) return null;
  // 'Building' and 'Available' are values as well as headings, so two matches alone prove nothing.
  const isInPlace = required.index === columns.get(schema.required)?.[0]?.index;
  return isInPlace || found.size > cells.filter(isFilled).length / 2 ? found : null;
}

/** Adds a second line of headings, such as '$/SF/yr' under 'Rent', to the first. Null for any other row. */
export function joinUnits<F extends string>({ cells }: TableRow, layout: Layout<F>) {
  if (isFilled(requiredCell(cells, layout)) || !cells.filter(isFilled).every(isUnitWording)) return null;
  const join = ({ index, heading }: Column) => ({ index, heading: oneLine(`${heading} ${cells[index] ?? ''}`) });
  return new Map([...layout.columns].map(([field, own]) => [field, own.map(join)]));
}

export const medianWidth = (rows: TableRow[]) =>
  rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[(rows.length - 1) >> 1] ?? 0;

/** Tells a row of data from a title. */
export const looksLikeData = ({ cells }: TableRow, headings: string[]) =>
  cells.filter(isFilled).length > Math.max(2, headings.length / 2) && cells.some((cell) => /^\$?\d/.test(cell));
