import type { TableRow } from '#lib/domain/sheets/table';
import { cutLongCells, type SheetBudget } from './sheet-budget';
import type { CellRange, TabCells } from './tab-cells';

/** The filled rows that a range covers, found without counting through the empty ones. */
function rowsIn(rows: TableRow[], { from, to }: CellRange) {
  function countBefore(number: number) {
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((rows[middle]?.number ?? 0) < number) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return rows.slice(countBefore(from.row), countBefore(to.row + 1));
}

const inOrder = (tab: TabCells) => [...tab.columns].sort(([a], [b]) => a - b);

/** Where the hidden columns are among a row's cells. */
export const hiddenIndexes = (tab: TabCells) =>
  inOrder(tab).flatMap(([column], index) =>
    tab.hiddenColumns.some(([first, last]) => column >= first && column <= last) ? index : [],
  );

/** Rows of equal width, without the columns that are empty all the way down. */
export function toRows(tab: TabCells, budget: SheetBudget): TableRow[] {
  const columns = inOrder(tab);
  const indexes = new Map(columns.map(([column], index) => [column, index]));
  const rows = [...tab.rows]
    .sort(([a], [b]) => a - b)
    .map(([number, { cells, hidden }]): TableRow => {
      return { number, cells: columns.map(([, place]) => cells[place] ?? ''), ...(hidden && { hidden }) };
    });

  for (const link of tab.links) {
    const index = indexes.get(link.from.column) ?? 0;
    for (const row of rowsIn(rows, link)) {
      budget.addText(link.url);
      (row.links ??= {})[index] = link.url;
      // IMAGE() is saved as an error for programs that lack it.
      if (row.cells[index]?.startsWith('#VALUE')) row.cells[index] = '';
    }
  }
  // An address that is merged down beside its suites belongs to each of them.
  for (const merge of tab.merges) {
    const index = indexes.get(merge.from.column) ?? -1;
    const text = rowsIn(rows, { from: merge.from, to: merge.from })[0]?.cells[index];
    if (!text) continue;
    for (const row of rowsIn(rows, merge).slice(1)) {
      budget.addText(text);
      row.cells[index] = text;
    }
  }
  return rows.map(cutLongCells);
}
