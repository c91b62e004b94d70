import { quote } from './cells/reading';
import { byField, choiceKey, choicesIn, columnMatcher, headingDoubts, headingOf } from './columns';
import type { Columns, SheetSchema } from './columns';
import { findHeadings, type Headings, type Matcher } from './find-headings';
import type { RowWarning, SkippedRow } from './report';
import { isTotals, laterHeadings, looksLikeData, medianWidth, misalignment } from './row-shapes';
import type { SheetOptions } from './shapes';
import { SheetRecord, type Layout } from './sheet-record';
import { stackHeadings } from './stack-headings';
import { MAX_CELL_LENGTH, MAX_DATA_ROWS, tooManyRows, type Table, type TableRow } from './table';

export type Records<F extends string> = {
  records: SheetRecord<F>[];
  skipped: SkippedRow[];
  /** About the sheet as a whole. Each record collects its own. */
  warnings: RowWarning[];
  headings: TableRow;
  /** The rows above the headings. */
  titles: TableRow[];
};

/** The rows under one set of headings. */
export type Block<F extends string> = {
  headings: TableRow;
  columns: Columns<F>;
  rows: TableRow[];
  hiddenColumns?: number[];
};
type Doubt = Omit<RowWarning, 'row'>;
/** Decides by their cells what a block's columns are. `passedOver` are columns that it knows, and does not read. */
export type Settle<F extends string> = (
  block: Block<F>,
  isLeftOut: (heading: string) => boolean,
) => { columns: Columns<F>; doubts: Doubt[]; passedOver: Set<number> };

const byHeadingsAlone = <F extends string>({ columns }: Block<F>) => ({ columns, doubts: [], passedOver: new Set() });

const TOTALS = 'A row of totals';
const CELL_WAS_CUT = `The cell has over ${MAX_CELL_LENGTH.toLocaleString('en-US')} characters, and the rest is not read`;

function unreadTabs<F extends string>(table: Table, { tab, row }: Headings<F>, required: F): RowWarning[] {
  return table.tabs
    .filter((other) => other !== tab && other.rows.length > 0)
    .map((other) => ({
      row: row.number,
      column: '',
      message: `The tab ${quote(other.name ?? '')} is not read: it ${other.hidden ? 'is hidden' : `has no rows under an ${required} heading`}`,
    }));
}

const wordsOf = ({ cells }: TableRow) => cells.map((cell) => choiceKey(headingOf(cell))).join();

/** A later block has headings of its own. The same ones again, as on each page of a report, are passed over. */
function blocksUnder<F extends string>(first: Headings<F>, match: Matcher<F>, schema: SheetSchema<F>) {
  const below = first.tab.rows.filter((row) => row.number > first.row.number);
  if (below.length > MAX_DATA_ROWS) throw tooManyRows();
  let block: Block<F> = { headings: first.row, columns: first.columns, rows: [] };
  const blocks = [block];
  const firstLines = new Set(first.lines.map(({ cells }) => cells.join()));
  for (const [at, row] of below.entries()) {
    if (row.number <= block.headings.number) continue;
    const mayRepeat = blocks.length === 1 && first.lines.some(({ cells }) => cells[0] === row.cells[0]);
    if (mayRepeat && firstLines.has(row.cells.join())) continue;
    const later = laterHeadings(row, { schema, columns: block.columns }, match) && stackHeadings(below, at, schema);
    if (!later) block.rows.push(row);
    else {
      while (later.lines.some((line) => line === block.rows.at(-1))) block.rows.pop();
      if (wordsOf(later.row) === wordsOf(block.headings)) block.headings = later.row;
      else blocks.push((block = { headings: later.row, columns: match(later.row.cells), rows: [] }));
    }
  }
  return { blocks, usualWidth: medianWidth(below) };
}

/** Finds the headings of any kind of sheet, and gives its data rows by field. Titles and repeated headings are passed over. */
export function readRecords<F extends string>(
  table: Table,
  schema: SheetSchema<F>,
  options: SheetOptions,
  settle?: Settle<F>,
): Records<F> {
  const defaults = byField(schema, options.set);
  const choices = choicesIn(schema, options);
  const match = columnMatcher(schema, choices);
  const first = findHeadings(table, match, schema, choices);
  const leftOut = new Set(choices.chosen.flatMap(({ field, heading }) => (field ? [] : choiceKey(heading))));
  const isLeftOut = (heading: string) => leftOut.has(choiceKey(heading));
  const { blocks, usualWidth } = blocksUnder(first, match, schema);

  const records: SheetRecord<F>[] = [];
  const warnings = unreadTabs(table, first, schema.required);
  const titles = first.tab.rows.filter((row) => row.number < first.row.number && !first.lines.includes(row));
  const skipped = titles
    .filter((row) => looksLikeData(row, first.row.cells))
    .map((row) => ({ row: row.number, reason: `Above the headings, which are in row ${first.row.number}` }));

  for (const block of blocks) {
    const { cells: headings } = block.headings;
    const shape = { schema, columns: block.columns };
    const rows = block.rows.filter((row) => {
      const fault = misalignment(row, headings, usualWidth);
      const reason = isTotals(row, shape) ? TOTALS : fault?.isCertain && fault.message;
      if (reason) skipped.push({ row: row.number, reason });
      return !reason;
    });
    const { columns, doubts, passedOver } = (settle ?? byHeadingsAlone)(
      { ...block, rows, hiddenColumns: first.tab.hiddenColumns },
      isLeftOut,
    );
    const unsettled = headings.map((heading, index) => (passedOver.has(index) ? '' : heading));
    const row = block === blocks[0] ? first.row.number : block.headings.number;
    for (const doubt of [...doubts, ...headingDoubts(schema, unsettled, columns)])
      if (!isLeftOut(doubt.column)) warnings.push({ row, ...doubt });

    const layout: Layout<F> = { schema, columns, defaults, readings: new Map() };
    for (const row of rows) {
      const record = new SheetRecord(row, layout);
      const fault = misalignment(row, headings, usualWidth);
      if (fault) record.warn(schema.required, fault.message);
      for (const index of row.cutColumns ?? [])
        record.warnings.push({ row: row.number, column: headings[index] ?? '', message: CELL_WAS_CUT });
      records.push(record);
    }
  }
  return { records, skipped, warnings, headings: first.row, titles };
}
