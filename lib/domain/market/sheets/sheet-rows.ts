import type { SheetSchema } from '#lib/domain/sheets/columns';
import { readRecords } from '#lib/domain/sheets/read-records';
import { inRowOrder, type RowWarning, type SkippedRow } from '#lib/domain/sheets/report';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { HIDDEN_ROW, type SheetRecord } from '#lib/domain/sheets/sheet-record';
import type { Table } from '#lib/domain/sheets/table';

/** Every row that is not empty, a title or a heading is in `rows` or in `skipped`. */
export type MarketSheet<Row> = { rows: (Row & { row: number })[]; skipped: SkippedRow[]; warnings: RowWarning[] };

type Reader<F extends string, Row> = {
  schema: SheetSchema<F>;
  /** Given every record, since some cells are read by the rest of their column. A string says why a row is skipped. */
  rowReader(records: SheetRecord<F>[]): (record: SheetRecord<F>) => Row | string;
  keyOf(row: Row): string;
  /** What two rows with one key have in common. */
  identity: string;
};

/** Of two rows with one key, the first is kept. */
export function readRows<F extends string, Row>(table: Table, options: SheetOptions, reader: Reader<F, Row>) {
  const { records, skipped, warnings } = readRecords(table, reader.schema, options);
  const readRow = reader.rowReader(records);
  const kept = new Map<string, Row & { row: number }>();

  for (const record of records) {
    const read = record.isHidden ? HIDDEN_ROW : readRow(record);
    if (typeof read === 'string') {
      skipped.push({ row: record.row, reason: read });
      continue;
    }
    const earlier = kept.get(reader.keyOf(read));
    if (earlier) skipped.push({ row: record.row, reason: `Same ${reader.identity} as row ${earlier.row}` });
    else {
      kept.set(reader.keyOf(read), { row: record.row, ...read });
      warnings.push(...record.warnings);
    }
  }
  return { rows: [...kept.values()], skipped: inRowOrder(skipped), warnings: inRowOrder(warnings) };
}

/** Why a row lacks a field that it must have: the cell's own warning, or else that it is empty. */
export function lacking<F extends string>(record: SheetRecord<F>, field: F, name: string, remedy = '') {
  const cause = record.has(field) && record.warnings.at(-1)?.message;
  return cause ? `No ${name}: ${cause}` : `No ${name}${remedy && `. ${remedy}`}`;
}

export const columnOf = <F extends string>(records: SheetRecord<F>[], field: F) =>
  records.flatMap((record) => record.cells(field)[0]?.text ?? []);
