import readWorkbook from 'read-excel-file/node';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import type { Tab, TableRow } from '#lib/domain/sheets/table';
import { readTabMarkup, type CellRange, type TabMarkup } from './tab-markup';
import { relationshipsOf, unzipParts, walkXml, type Parts } from './workbook-parts';

const WORKBOOK_PART = 'xl/workbook.xml';

function cellText(value: unknown): string {
  // A date cell has no zone, and the library hands it over as UTC.
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#NUM!' : value.toISOString().slice(0, 10);
  if (typeof value !== 'number') return String(value ?? '');
  // Excel shows 15 digits. The added zero keeps 850.125 from being read as 850,125 written the European way.
  return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}

function listTabs(parts: Parts) {
  const paths = relationshipsOf(parts, WORKBOOK_PART);
  const tabs: { name: string; path: string; hidden: boolean; position: number }[] = [];
  walkXml(parts.get(WORKBOOK_PART) ?? '', (tag, attribute) => {
    if (tag !== 'sheet') return;
    const hidden = /hidden/i.test(attribute('state') ?? '');
    tabs.push({
      name: attribute('name') ?? '',
      path: paths.get(attribute('id')) ?? '',
      hidden,
      position: tabs.length + 1,
    });
  });
  // Chart tabs have no cells.
  return tabs.filter(({ path }) => !path.includes('chartsheets/'));
}

function toRows(values: unknown[][], { links, errors, merges, hiddenRows }: TabMarkup): TableRow[] {
  const rows = new Map<number, TableRow>();
  values.forEach((cells, index) => {
    if (cells.some((value) => value !== null)) rows.set(index + 1, { number: index + 1, cells: cells.map(cellText) });
  });
  function* rowsIn({ from, to }: CellRange) {
    for (let number = from.row; number <= Math.min(to.row, values.length); number++) {
      const row = rows.get(number);
      if (row) yield row;
    }
  }

  for (const { row: number, column, text } of errors) {
    const row = rows.get(number);
    if (row && column < row.cells.length) row.cells[column] = text;
  }
  for (const link of links) {
    for (const row of rowsIn(link)) {
      row.links = { ...row.links, [link.from.column]: link.url };
      // IMAGE() is saved as an error for programs that lack it.
      if (row.cells[link.from.column]?.startsWith('#VALUE')) row.cells[link.from.column] = '';
    }
  }
  // An address that is merged down beside its suites belongs to each of them.
  for (const merge of merges) {
    const text = rows.get(merge.from.row)?.cells[merge.from.column];
    if (text) for (const row of rowsIn(merge)) row.cells[merge.from.column] = text;
  }
  return [...rows.values()].map((row) => (hiddenRows.has(row.number) ? { ...row, hidden: true } : row));
}

async function readTabs(bytes: Buffer, wanted: string | null): Promise<Tab[]> {
  const parts = await unzipParts(bytes);
  if (!parts.has(WORKBOOK_PART)) {
    throw new Refusal(
      'The file is a zip archive or another kind of document, not an Excel workbook. Save it as .xlsx or CSV.',
    );
  }
  const all = listTabs(parts);
  const tabs = all.filter(({ name }) => wanted === null || name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (wanted !== null && tabs.length === 0) {
    throw new Refusal(
      `The workbook has no tab '${wanted}'. Its tabs are ${all.map(({ name }) => `'${name}'`).join(', ')}.`,
    );
  }

  const marked = tabs.map((tab) => ({ ...tab, markup: readTabMarkup(parts, tab.path) }));
  // The library takes `sheets`, though its types leave that option out.
  const options = { trim: true, sheets: tabs.map(({ position }) => position) };
  const values = await readWorkbook(bytes, options);
  return marked.map(({ name, hidden, markup }, index) => ({
    name,
    hidden: hidden && wanted === null,
    rows: toRows(values[index]?.data ?? [], markup),
  }));
}

/** Every tab of an .xlsx file, or the one that is named. */
export async function parseWorkbook(bytes: Buffer, tab: string | null): Promise<Tab[]> {
  try {
    return await readTabs(bytes, tab);
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw new Refusal('The workbook is damaged or incomplete. Open it and save it again, as .xlsx or CSV.');
  }
}
