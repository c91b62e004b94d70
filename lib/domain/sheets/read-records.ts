import { quote } from './cells/reading';
import {
  byField,
  choiceKey,
  chosenColumns,
  columnMatcher,
  headingDoubts,
  type Columns,
  type SheetSchema,
} from './columns';
import { findHeadings, type Headings } from './find-headings';
import type { RowWarning, SkippedRow } from './report';
import { isTotals, joinUnits, laterHeadings, looksLikeData, medianWidth, misalignment } from './row-shapes';
import type { SheetOptions } from './shapes';
import { SheetRecord, type Layout } from './sheet-record';
import { MAX_CELL_LENGTH, MAX_DATA_ROWS, tooManyRows, type Table } from './table';

/** `warnings` are about the sheet as a whole. Each record collects its own. */
export type Records<F extends string> = { records: SheetRecord<F>[]; skipped: SkippedRow[]; warnings: RowWarning[] };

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

/** Finds the headings of any kind of sheet, and gives its data rows by field. Titles and repeated headings are passed over. */
export function readRecords<F extends string>(table: Table, schema: SheetSchema<F>, options: SheetOptions): Records<F> {
  const mapped = byField(schema, options.map);
  const defaults = byField(schema, options.set);
  const chosen = chosenColumns(schema, options.columns);
  const match = columnMatcher(schema, mapped, chosen);
  // A chosen column that has gone would otherwise empty its field in every listing.
  const expected = chosen.flatMap(({ field, heading }): [F, string][] => (field ? [[field, heading]] : []));
  const first = findHeadings(table, match, schema, [...mapped, ...expected]);
  const leftOut = new Set(chosen.flatMap(({ field, heading }) => (field ? [] : choiceKey(heading))));
  const below = first.tab.rows.filter((row) => row.number > first.row.number);
  if (below.length > MAX_DATA_ROWS) throw tooManyRows();

  const records: SheetRecord<F>[] = [];
  const warnings = [
    ...unreadTabs(table, first, schema.required),
    ...headingDoubts(schema, first.row.cells, first.columns)
      .filter(({ column }) => !leftOut.has(choiceKey(column)))
      .map((doubt) => ({ row: first.row.number, ...doubt })),
  ];
  const skipped = first.tab.rows
    .filter((row) => row.number < first.row.number && looksLikeData(row, first.row.cells))
    .map((row) => ({ row: row.number, reason: `Above the headings, which are in row ${first.row.number}` }));

  const usualWidth = medianWidth(below);
  const layoutOf = (columns: Columns<F>): Layout<F> => ({ schema, columns, defaults, readings: new Map() });
  let [layout, headings] = [layoutOf(first.columns), first.row];
  for (const row of below) {
    const again = laterHeadings(row, layout, match);
    if (again) {
      [layout, headings] = [layoutOf(again), row];
      continue;
    }

    const withUnits = row.number === headings.number + 1 && joinUnits(row, layout);
    if (withUnits) {
      layout = layoutOf(withUnits);
      continue;
    }

    const fault = misalignment(row, headings.cells, usualWidth);
    if (isTotals(row, layout)) skipped.push({ row: row.number, reason: 'A row of totals' });
    else if (fault?.isCertain) skipped.push({ row: row.number, reason: fault.message });
    else {
      const record = new SheetRecord(row, layout);
      if (fault) record.warn(schema.required, fault.message);
      if (row.hidden) record.warn(schema.required, 'The row is hidden in the workbook, but is read like any other');
      for (const index of row.cutColumns ?? [])
        record.warnings.push({ row: row.number, column: headings.cells[index] ?? '', message: CELL_WAS_CUT });
      records.push(record);
    }
  }
  return { records, skipped, warnings };
}
