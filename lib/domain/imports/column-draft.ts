import type { ListingField } from '#lib/domain/listings/field-lists';
import { keywords, splitWords } from '#lib/domain/sheets/cells/text';
import { headingOf, type Column, type Columns } from '#lib/domain/sheets/columns';
import type { Block } from '#lib/domain/sheets/read-records';
import { loneTextOf, type TableRow } from '#lib/domain/sheets/table';
import { filledCells, sampleOf } from './column-contents';

export const wordsOf = ({ heading }: Column) => keywords(splitWords(heading));

/** A block's columns, while their cells are weighed against their headings. What the operator chose is left alone. */
export class ColumnDraft {
  readonly columns: Columns<ListingField>;
  /** Columns that are known, and not read. */
  readonly passedOver = new Set<number>();
  readonly rows: TableRow[];
  readonly sample: TableRow[];
  private readonly all: Column[];
  private readonly sampled = new Map<number, string[]>();

  constructor({ headings, columns, rows }: Block<ListingField>, isLeftOut: (heading: string) => boolean) {
    this.columns = new Map(columns);
    this.rows = columns.size > 2 ? rows.filter((row) => !loneTextOf(row)) : rows;
    this.sample = sampleOf(this.rows);
    this.all = headings.cells
      .map((cell, index) => ({ index, heading: headingOf(cell) }))
      .filter(({ heading }) => !isLeftOut(heading));
  }

  of(field: ListingField): Column[] {
    return this.columns.get(field) ?? [];
  }

  /** The field's columns that only their headings gave it. */
  guessed(field: ListingField): Column[] {
    return this.of(field).filter(({ isChosen }) => !isChosen);
  }

  unread(): Column[] {
    const taken = new Set([...this.columns.values()].flat().map(({ index }) => index));
    return this.all.filter(({ index }) => !taken.has(index) && !this.passedOver.has(index));
  }

  /** A sample of the column's filled cells. */
  cells({ index }: Column): string[] {
    const cells = this.sampled.get(index) ?? filledCells(this.sample, index);
    this.sampled.set(index, cells);
    return cells;
  }

  /** Whether any of the column's cells passes, in the sample or not. */
  hasCell({ index }: Column, test: (text: string) => unknown) {
    return this.rows.some(({ cells }) => cells[index] && test(cells[index]));
  }

  set(field: ListingField, columns: Column[]) {
    if (columns.length > 0) this.columns.set(field, columns);
    else this.columns.delete(field);
  }

  /** Gives a column to another field, or with null to none. */
  move(column: Column, to: ListingField | null) {
    for (const [field, own] of this.columns)
      this.set(
        field,
        own.filter(({ index }) => index !== column.index),
      );
    if (to) this.set(to, [...this.of(to), column]);
    else this.passedOver.add(column.index);
  }
}
