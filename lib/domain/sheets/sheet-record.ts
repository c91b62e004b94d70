import { Refusal } from '#lib/domain/refusal';
import { quote, type Reading } from './cells/reading';
import { cleanText, isFormulaError, isPlaceholder } from './cells/text';
import type { Columns, SheetSchema } from './columns';
import type { RowWarning } from './report';
import type { TableRow } from './table';

/** `link` is where a workbook's cell leads. `isDefault` marks a value from --set. */
export type Cell = { text: string; heading: string; link?: string; isDefault?: boolean };
type CellReader<T> = (text: string, cell: Cell) => Reading<T>;

/** What the rows under one set of headings share. */
export type Layout<F extends string> = {
  schema: SheetSchema<F>;
  columns: Columns<F>;
  defaults: Map<F, string>;
  /** By field, heading and text. Most columns hold a few values many times, so each is read once. */
  readings: Map<F, Map<string, Reading<unknown>>>;
};

const REMEMBERED_PER_FIELD = 5000;
/** The quote that an export puts before text that starts like a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

/** One data row, read by field. It collects the warnings of the cells that are read. */
export class SheetRecord<F extends string> {
  readonly warnings: RowWarning[] = [];

  constructor(
    private readonly source: TableRow,
    private readonly layout: Layout<F>,
  ) {}

  get row() {
    return this.source.number;
  }

  /** The field's filled cells, best first, or else its default. */
  cells(field: F): Cell[] {
    const { schema, columns, defaults } = this.layout;
    const filled: Cell[] = [];
    for (const { index, heading } of columns.get(field) ?? []) {
      const link = this.source.links?.[index];
      const text = cleanText(this.source.cells[index] || (link ?? '')).replace(FORMULA_GUARD, '');
      const isEmpty = schema.fields[field].keepsPlaceholders ? text === '' : isPlaceholder(text);
      if (!isEmpty) filled.push({ text, heading, link });
    }
    const preset = filled.length === 0 && defaults.get(field);
    return preset ? [{ text: cleanText(preset), heading: field, isDefault: true }] : filled;
  }

  has(field: F): boolean {
    return this.cells(field).length > 0;
  }

  /** True when the row holds nothing but this field, although the sheet has columns for more. */
  hasOnly(field: F): boolean {
    return (
      this.layout.columns.size > 2 && this.has(field) && this.source.cells.filter((cell) => cell.trim()).length === 1
    );
  }

  /** Readings are remembered, so a field has one reader, which looks at nothing in the row but its cell. */
  read<T>(field: F, reader: CellReader<T>): T | null {
    const [cell] = this.cells(field);
    return cell ? this.accept(cell, this.remembered(field, cell, reader)) : null;
  }

  readAll<T>(field: F, reader: CellReader<T[]>): T[] {
    return this.cells(field).flatMap((cell) => this.accept(cell, this.remembered(field, cell, reader)) ?? []);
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
    const known = this.layout.readings.get(field) ?? new Map<string, Reading<unknown>>();
    this.layout.readings.set(field, known);
    const key = `${cell.heading}\0${cell.text}\0${cell.link ?? ''}`;
    const reading = (known.get(key) as Reading<T> | undefined) ?? readCell(cell, reader);
    if (known.size < REMEMBERED_PER_FIELD) known.set(key, reading);
    return reading;
  }

  private accept<T>(cell: Cell, { value, warning }: Reading<T>): T | null {
    if (warning && value === null && cell.isDefault) {
      throw new Refusal(`--set ${cell.heading}: ${warning.split(', so ')[0]}.`);
    }
    if (warning) this.warnings.push({ row: this.row, column: cell.heading, message: warning });
    return value;
  }
}

/** A row of any sheet that has at least these fields. */
export type RecordWith<F extends string> = Pick<SheetRecord<F>, 'row' | 'has' | 'read' | 'warn'>;

function readCell<T>(cell: Cell, reader: CellReader<T>): Reading<T> {
  if (!isFormulaError(cell.text)) return reader(cell.text, cell);
  return { value: null, warning: `${quote(cell.text)} is a formula that failed or had not finished` };
}
