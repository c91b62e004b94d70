import { MAX_CELL_LENGTH, MAX_CELLS, MAX_COLUMNS, MAX_SHEET_TEXT, type TableRow } from '#lib/domain/sheets/table';
import { Refusal } from '#lib/domain/refusal';

const REMEDY = 'Save only the table, or split it.';

export const tooManyColumns = (row: number) =>
  new Refusal(
    `Row ${row} takes the sheet past ${MAX_COLUMNS.toLocaleString('en-US')} columns. Delete those that are not needed.`,
  );

/** Counts what one file has grown to, over all its tabs. A few bytes of a workbook can stand for any amount. */
export class SheetBudget {
  private cells = 0;
  private characters = 0;

  addCells(count: number) {
    if ((this.cells += count) > MAX_CELLS)
      throw new Refusal(`The file has over ${MAX_CELLS / 1e6} million cells, as rows times columns. ${REMEDY}`);
  }

  addText({ length }: string) {
    if ((this.characters += length) > MAX_SHEET_TEXT)
      throw new Refusal(`The file has over ${MAX_SHEET_TEXT / 1e6} million characters in its cells. ${REMEDY}`);
  }
}

/** Cuts what is too long for a spreadsheet, so that no rule ever meets a cell of unbounded length. */
export function cutLongCells(row: TableRow) {
  row.cells.forEach((cell, column) => {
    if (cell.length <= MAX_CELL_LENGTH) return;
    row.cells[column] = cell.slice(0, MAX_CELL_LENGTH);
    (row.cutColumns ??= []).push(column);
  });
  return row;
}
