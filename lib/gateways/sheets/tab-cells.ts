import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_FILLED_ROWS, tooManyRows } from '#lib/domain/sheets/table';
import { cellText, RichText, type Lookups } from './cell-values';
import { tooManyColumns, type SheetBudget } from './sheet-budget';
import { relationshipId, type WorkbookParts } from './workbook-parts';

/** Rows count from 1 and columns from 0. */
type CellAddress = { row: number; column: number };
export type CellRange = { from: CellAddress; to: CellAddress };

/** What a tab holds. Nothing in it grows with the distance between cells. */
export type TabCells = {
  /** Filled rows by their number. A row's cells are by the places that `columns` gives. */
  rows: Map<number, { cells: string[]; hidden: boolean }>;
  /** Each column that is in use has a place, in the order that they were met. */
  columns: Map<number, number>;
  links: (CellRange & { url: string })[];
  merges: CellRange[];
  /** First and last of each run. */
  hiddenColumns: [number, number][];
};

const LINK_FORMULA = /^(?:_xlfn\.)?(?:HYPERLINK|IMAGE)\(\s*"([^"]+)"\s*[,;)]/i;
/** Formatting whole columns leaves a million of these. The last of a run is kept, as the next row may count from it. */
const EMPTY_ROWS = /(?:(<row r="[^<>]*(?:\/>|[^/]>(?:<c [^<>]*\/>)*<\/row>))\s*)+/g;
/** As many as Excel has columns. */
const MOST_RUNS = 16_384;

/** Some programs hide a row by giving it no height. */
const isHidden = ({ hidden, ht }: Record<string, string>) => hidden === '1' || hidden === 'true' || ht === '0';

function cellAddress(reference = ''): CellAddress {
  const [, letters = '', row] = /^\$?([A-Z]{1,3})\$?(\d{1,10})$/.exec(reference) ?? [];
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(row), column: column - 1 };
}

function cellRange(reference = ''): CellRange {
  const [from, to = from] = reference.split(':', 2);
  return { from: cellAddress(from), to: cellAddress(to) };
}

/** One pass over a tab, which stops at the first cell that is past a limit. */
export async function readTabCells(parts: WorkbookParts, path: string, lookups: Lookups, budget: SheetBudget) {
  if (!parts.has(path)) throw new Error('A tab has no part');
  const tab: TabCells = { rows: new Map(), columns: new Map(), links: [], merges: [], hiddenColumns: [] };
  const related = await parts.relationshipsOf(path);
  const inline = new RichText();
  let row = { number: 0, hidden: false };
  let cell = { column: -1, attributes: {} as Record<string, string>, value: '' };

  function placeOf({ row, column }: CellAddress) {
    const known = tab.columns.get(column);
    if (known !== undefined) return known;
    if (tab.columns.size === MAX_COLUMNS) throw tooManyColumns(row);
    budget.addCells(tab.rows.size);
    return tab.columns.set(column, tab.columns.size).size - 1;
  }

  function addLink(range: CellRange, url: string) {
    if (range.from.column < 0) return;
    placeOf(range.from);
    tab.links.push({ ...range, url: url.slice(0, MAX_CELL_LENGTH) });
  }

  function addCell(text: string) {
    if (text === '') return;
    if (!Number.isInteger(row.number) || cell.column < 0) throw new Error('A cell has no address');
    budget.addText(text);
    const place = placeOf({ row: row.number, column: cell.column });
    let filled = tab.rows.get(row.number);
    if (!filled) {
      if (tab.rows.size === MAX_FILLED_ROWS) throw tooManyRows();
      budget.addCells(tab.columns.size);
      tab.rows.set(row.number, (filled = { cells: [], hidden: row.hidden }));
    }
    filled.cells[place] = text;
  }

  await parts.walk(path, {
    shorten: (xml) => xml.replace(EMPTY_ROWS, '$1'),
    // A row or a cell without an address follows the one before.
    open(name, attributes) {
      if (name === 'c') {
        const address = attributes.r ? cellAddress(attributes.r) : { row: row.number, column: cell.column + 1 };
        row.number = address.row;
        cell = { column: address.column, attributes, value: '' };
      } else if (name === 'row') {
        row = { number: Number(attributes.r ?? row.number + 1), hidden: isHidden(attributes) };
        cell.column = -1;
      } else if (name === 'col') {
        if (isHidden(attributes) && tab.hiddenColumns.length < MOST_RUNS)
          tab.hiddenColumns.push([Number(attributes.min) - 1, Number(attributes.max) - 1]);
      } else if (name === 'mergeCell') tab.merges.push(cellRange(attributes.ref));
      else if (name === 'hyperlink') {
        const url = related.get(relationshipId(attributes))?.target;
        if (url) addLink(cellRange(attributes.ref), url);
      } else inline.open(name);
    },
    close(name, text) {
      if (name === 'v') cell.value = text;
      else if (name === 'c') addCell(inline.take() || cellText(cell.value, cell.attributes, lookups));
      else if (name === 'f') {
        const [url, here] = [LINK_FORMULA.exec(text)?.[1], { row: row.number, column: cell.column }];
        if (url) addLink({ from: here, to: here }, url);
      } else inline.close(name, text);
    },
  });
  return tab;
}
