import clsx from 'clsx';
import { TableRows, type ShownCell } from './table-rows';

export type Cell = string | number | null;
/** A column with a `format` holds numbers. The CSV has them unformatted. */
export type Column = { heading: string; format?(value: number): string };
export type Table = {
  columns: Column[];
  rows: Cell[][];
  /** Row by row, where the first cell leads. */
  links?: string[];
  /** What a null reads as. */
  missing?: string;
  /** Shows each row as a column, for comparing a few things. */
  isSideBySide?: boolean;
};

export function FigureTable({ name, table, isShort }: { name: string; table: Table; isShort?: boolean }) {
  const { columns, rows, links, missing = 'No figure', isSideBySide } = table;

  const show = (cell: Cell, row: number, column: number): ShownCell => {
    if (cell === null) return null;
    const text = typeof cell === 'number' ? (columns[column]?.format?.(cell) ?? String(cell)) : cell;
    const href = column === 0 && links?.[row];
    return href ? { text, href } : text;
  };
  const grid = [
    columns.map(({ heading }) => heading),
    ...rows.map((cells, row) => cells.map((cell, column) => show(cell, row, column))),
  ];
  const shown = isSideBySide ? columns.map((_, column) => grid.map((cells) => cells[column] ?? null)) : grid;
  const isNumeric = (shown[0] ?? []).map((_, index) => (isSideBySide ? index > 0 : Boolean(columns[index]?.format)));
  return (
    <div
      role="group"
      aria-label={`Table: ${name}`}
      tabIndex={0}
      className={clsx('relative overflow-auto', isShort && 'max-h-96')}
    >
      <table
        className={clsx('data-table figure-table', isSideBySide ? 'figure-table-compared' : '[&_td]:whitespace-nowrap')}
      >
        <TableRows rows={shown} {...{ isNumeric, missing }} />
      </table>
    </div>
  );
}
