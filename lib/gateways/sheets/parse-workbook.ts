import type { Tab } from '#lib/domain/sheets/table';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { readDateStyles, readSharedStrings } from './cell-values';
import { SheetBudget } from './sheet-budget';
import { readTabCells } from './tab-cells';
import { hiddenIndexes, toRows } from './tab-rows';
import { relationshipId, WorkbookParts } from './workbook-parts';

const WORKBOOK_PART = 'xl/workbook.xml';
const MAX_TABS = 1000;
const MAX_TAB_NAME = 100;

async function readContents(parts: WorkbookParts) {
  const related = await parts.relationshipsOf(WORKBOOK_PART);
  const pathOf = (kind: string) => [...related.values()].find(({ type }) => type === kind)?.target ?? `xl/${kind}.xml`;
  const tabs: { name: string; path: string; hidden: boolean }[] = [];
  let countsFrom1904 = false;
  await parts.walk(WORKBOOK_PART, {
    open(tag, attributes) {
      const { name = '', state = '', date1904 = '' } = attributes;
      if (tag === 'workbookPr' && /^(1|true)$/.test(date1904)) countsFrom1904 = true;
      if (tag !== 'sheet') return;
      const path = related.get(relationshipId(attributes))?.target ?? '';
      const hidden = /hidden/i.test(state);
      // Chart tabs have no cells, and a hidden tab that stands for a macro module has no part.
      if (path.includes('chartsheets/') || (hidden && !path)) return;
      if (tabs.push({ name: name.slice(0, MAX_TAB_NAME), path, hidden }) > MAX_TABS)
        throw new Refusal(`The workbook has over ${MAX_TABS.toLocaleString('en-US')} tabs. Save the tab as CSV.`);
    },
  });
  return { tabs, countsFrom1904, stringsPath: pathOf('sharedStrings'), stylesPath: pathOf('styles') };
}

async function readTabs(bytes: Buffer, wanted: string | null): Promise<Tab[]> {
  const parts = await WorkbookParts.open(bytes);
  if (!parts.has(WORKBOOK_PART)) {
    throw new Refusal(
      'The file is a zip archive or another kind of document, not an Excel workbook. Save it as .xlsx or CSV.',
    );
  }
  const { tabs: all, countsFrom1904, stringsPath, stylesPath } = await readContents(parts);
  const tabs = all.filter(({ name }) => wanted === null || name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (wanted !== null && tabs.length === 0) {
    throw new Refusal(
      `The workbook has no tab '${wanted}'. Its tabs are ${all.map(({ name }) => `'${name}'`).join(', ')}.`,
    );
  }

  const strings = await readSharedStrings(parts, stringsPath);
  const lookups = { strings, dateStyles: await readDateStyles(parts, stylesPath), countsFrom1904 };
  const budget = new SheetBudget();
  const read: Tab[] = [];
  for (const { name, path, hidden } of tabs) {
    const cells = await readTabCells(parts, path, lookups, budget);
    const [rows, hiddenColumns] = [toRows(cells, budget), hiddenIndexes(cells)];
    read.push({ name, hidden: hidden && wanted === null, rows, ...(hiddenColumns.length > 0 && { hiddenColumns }) });
  }
  return read;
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
