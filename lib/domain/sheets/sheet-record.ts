import { Refusal } from '#lib/domain/refusal';
import { quote, type Reading } from './cells/reading';
import { cleanText, isFormulaError, isPlaceholder } from './cells/text';
import type { Column, Columns, SheetSchema } from './columns';
import type { RowWarning } from './report';
import { loneTextOf, type TableRow } from './table';

/** `link` is where a workbook's cell leads. `isDefault` marks a value from --set. */
export type Cell = { text: string; heading: string; link?: string; isDefault?: boolean; column?: Column };
type CellReader<T> = (text: string, cell: Cell) => Reading<T>;

/** What the rows under one set of headings share. */
export type Layout<F extends string> = {
  schema: SheetSchema<F>;
  columns: Columns<F>;
  defaults: Map<F, string>;
  /** By column, or else by field. Most columns hold a few values many times, so each is read once. */
  readings: Map<Column | F, Map<string, Reading<unknown>>>;
};

const REMEMBERED_PER_COLUMN = 5000;
const NO_CELLS: readonly Cell[] = [];
/** The quote that an export puts before text that starts like a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

export const HIDDEN_ROW = 'Hidden in the workbook. Show the row to import it';

/** One data row, read by field. It collects the warnings of the cells that are read. */
export class SheetRecord<F extends string> {
  readonly warnings: RowWarning[] = [];
  private replaced?: Map<F, readonly Cell[]>;

  constructor(
    private readonly source: TableRow,
    private readonly layout: Layout<F>,
  ) {}

  get row() {
    return this.source.number;
  }

  /** Hidden in its workbook, by hand or by a filter. */
  get isHidden() {
    return Boolean(this.source.hidden);
  }

  /** The field's filled cells, best first, or else its default. */
  cells(field: F): readonly Cell[] {
    const own = this.ownCells(field);
    const preset = own.length === 0 && this.layout.defaults.get(field);
    return preset ? [{ text: cleanText(preset), heading: field, isDefault: true }] : own;
  }

  defaultOf(field: F) {
    return this.layout.defaults.get(field);
  }

  /** The field's filled cells, without its default. */
  ownCells(field: F): readonly Cell[] {
    const replaced = this.replaced?.get(field);
    const columns = this.layout.columns.get(field);
    if (replaced || !columns) return replaced ?? NO_CELLS;
    const filled: Cell[] = [];
    for (const column of columns) {
      const link = this.source.links?.[column.index];
      const typed = this.source.cells[column.index] || link || column.whenEmpty;
      if (!typed) continue;
      const clean = cleanText(typed);
      const text = clean[0] === "'" ? clean.replace(FORMULA_GUARD, '') : clean;
      const isEmpty = this.layout.schema.fields[field].keepsPlaceholders ? text === '' : isPlaceholder(text);
      if (!isEmpty) filled.push({ text, heading: column.heading, link, column });
    }
    return filled;
  }

  /** Gives the field other cells than the row's, such as the address of the building that the row is under. */
  replace(field: F, cells: readonly Cell[]) {
    (this.replaced ??= new Map()).set(field, cells);
  }

  has(field: F): boolean {
    return this.cells(field).length > 0;
  }

  hasColumn(field: F): boolean {
    return this.layout.columns.has(field);
  }

  /** The text of a row that holds nothing else, although the sheet has columns for more. */
  get loneText(): string | null {
    return this.layout.columns.size > 2 ? loneTextOf(this.source) : null;
  }

  /** Readings are remembered, so a field has one reader, which looks at nothing in the row but its cell. */
  read<T>(field: F, reader: CellReader<T>): T | null {
    const cell = this.cells(field)[0];
    return cell ? this.accept(cell, this.remembered(field, cell, reader)) : null;
  }

  readAll<T>(field: F, reader: CellReader<T[]>): T[] {
    return this.cells(field).flatMap((cell) => this.accept(cell, this.remembered(field, cell, reader)) ?? []);
  }

  /** A reading for each of the field's cells, whose warnings are left to the caller. */
  readEach<T>(field: F, reader: CellReader<T>): (Reading<T> & { cell: Cell })[] {
    return this.cells(field).map((cell) => {
      const { value, warning } = this.remembered(field, cell, reader);
      return { value, warning, cell };
    });
  }

  /** For a reader that depends on other cells of the row. */
  readInRow<T>(field: F, reader: CellReader<T>): T | null {
    const [cell] = this.cells(field);
    return cell ? this.accept(cell, readCell(cell, reader)) : null;
  }

  warn(field: F, message: string) {
    const column = (this.cells(field)[0] ?? this.layout.columns.get(field)?.[0])?.heading ?? field;
    this.warnings.push({ row: this.row, column, message });
  }

  private remembered<T>(field: F, cell: Cell, reader: CellReader<T>): Reading<T> {
    let known = this.layout.readings.get(cell.column ?? field);
    if (!known) this.layout.readings.set(cell.column ?? field, (known = new Map()));
    const key = cell.link ? `${cell.text}\0${cell.link}` : cell.text;
    const before = known.get(key) as Reading<T> | undefined;
    if (before) return before;
    const reading = readCell(cell, reader);
    if (known.size < REMEMBERED_PER_COLUMN) known.set(key, reading);
    return reading;
  }

  /** Takes a reading's value, and keeps its warning. */
  accept<T>(cell: Cell, { value, warning }: Reading<T>): T | null {
    if (warning && value === null && cell.isDefault) {
      throw new Refusal(`--set ${cell.heading}: ${warning.split(', so ')[0]}.`);
    }
    if (warning) this.warnings.push({ row: this.row, column: cell.heading, message: warning });
    return value;
  }
}

/** A row of any sheet that has at least these fields. */
export type RecordWith<F extends string> = Pick<SheetRecord<F>, 'row' | 'has' | 'hasColumn' | 'read' | 'warn'>;

function readCell<T>(cell: Cell, reader: CellReader<T>): Reading<T> {
  if (!isFormulaError(cell.text)) return reader(cell.text, cell);
  return { value: null, warning: `${quote(cell.text)} is a formula that failed or had not finished` };
}
