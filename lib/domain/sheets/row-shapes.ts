import type { Matcher } from './find-headings';
import type { Layout } from './sheet-record';
import type { TableRow } from './table';

type Shape<F extends string> = Pick<Layout<F>, 'schema' | 'columns'>;

const TOTAL = /^\W*(?:(?:grand |sub-? ?)?totals?|sum|average|avg)\b|^.+ (?:sub-? ?)?totals?\W*$/i;
/** In a column of names, where 'Total Fitness LLC' is no total. Managers' reports count their units there. */
const BARE_TOTAL =
  /^\s*(?:(?:(?:grand|building|property|floor) |sub-? ?)?totals?(?: (?:for .+|vacant|occupied|leased|available))?|\d+ (?:unit|suite|space|lease)s?)[\s:]*$/i;
const LONGEST_LABEL = 100;
/** How far along a row its label may be. */
const LABEL_COLUMNS = 4;
const isFilled = (cell: string) => cell.trim() !== '';

const requiredCell = <F extends string>(cells: string[], { columns, schema }: Shape<F>) =>
  cells[columns.get(schema.required)?.[0]?.index ?? 0] ?? '';

export function isTotals<F extends string>({ cells }: TableRow, shape: Shape<F>): boolean {
  const required = requiredCell(cells, shape);
  const label = isFilled(required) ? required : (cells.find(isFilled) ?? '');
  if (label.length <= LONGEST_LABEL && TOTAL.test(label)) return true;
  return cells.some((cell, index) => index < LABEL_COLUMNS && BARE_TOTAL.test(cell));
}

/** Why the cells of a row may not be under their headings. */
export function misalignment({ cells }: TableRow, headings: string[], usualWidth: number) {
  if (cells.length === headings.length) return null;
  const counts = `${cells.length} cells under ${headings.length} headings`;
  if (cells.slice(headings.length).some(isFilled)) {
    return { isCertain: true, message: `The row has ${counts}. Put quotes around a value that holds a comma` };
  }
  const isOdd =
    cells.length > Math.max(headings.length, usualWidth) || cells.length <= headings.findLastIndex(isFilled);
  return isOdd ? { isCertain: false, message: `The row has ${counts}. Check that each value is in its column` } : null;
}

/** A later block may repeat the headings, or have its own. Null for a row of data. */
export function laterHeadings<F extends string>({ cells }: TableRow, { columns, schema }: Shape<F>, match: Matcher<F>) {
  if (cells.some((cell) => /^\s*\$?\d/.test(cell))) return null;
  const found = match(cells);
  const [required] = found.get(schema.required) ?? [];
  if (!required || found.size < Math.min(2, columns.size)) return null;
  // 'Building' and 'Available' are values as well as headings, so two matches alone prove nothing.
  const isInPlace = required.index === columns.get(schema.required)?.[0]?.index;
  return isInPlace || found.size > cells.filter(isFilled).length / 2 ? found : null;
}

export const medianWidth = (rows: TableRow[]) =>
  rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[(rows.length - 1) >> 1] ?? 0;

/** Tells a row of data from a title. */
export const looksLikeData = ({ cells }: TableRow, headings: string[]) =>
  cells.filter(isFilled).length > Math.max(2, headings.length / 2) && cells.some((cell) => /^\$?\d/.test(cell));
