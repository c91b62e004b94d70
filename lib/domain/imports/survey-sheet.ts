import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { Refusal } from '#lib/domain/refusal';
import { cleanText, isPlaceholder, oneLine } from '#lib/domain/sheets/cells/text';
import { byField, choiceKey, chosenColumns, columnMatcher, headingOf } from '#lib/domain/sheets/columns';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import {
  HEADING_SEARCH_ROWS,
  MAX_DATA_ROWS,
  tooManyRows,
  type Tab,
  type Table,
  type TableRow,
} from '#lib/domain/sheets/table';
import type { SurveyedTab } from './shapes';
import { suggestFields, type SampledColumn } from './suggest-fields';

const MAX_COLUMNS = 200;
const SAMPLED_ROWS = 200;
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 60;

const filledIn = ({ cells }: TableRow) => cells.filter((cell) => cell.trim());

/** The row with the most known headings. With too few, the first that is as wide as the data and has no figures. */
function headingRowOf({ rows }: Tab, knownIn: (row: TableRow) => number) {
  const top = rows.slice(0, HEADING_SEARCH_ROWS);
  const widest = Math.max(...top.map((row) => filledIn(row).length));
  const wordy = top.filter((row) => !filledIn(row).some((cell) => /^\s*\$?\d[\d,.]*(\s|$)/.test(cell)));
  const known = top.filter((row) => knownIn(row) >= (wordy.includes(row) ? 2 : 3));
  const [first, next] = known;
  if (first) return next && top[top.indexOf(first) + 1] === next && knownIn(next) > knownIn(first) ? next : first;
  return top.find(
    (row) => filledIn(row).length > widest / 2 && !row.cells.some((cell) => /^\s*\$?\d[\d,.]*\s+\S/.test(cell)),
  );
}

function surveyTab(tab: Tab, saved: SheetOptions, today: string): SurveyedTab | null {
  const mapped = byField(LISTING_SHEET, saved.map);
  const chosen = chosenColumns(LISTING_SHEET, saved.columns);
  const match = columnMatcher(LISTING_SHEET, mapped, chosen);
  const headings = headingRowOf(tab, ({ cells }) => match(cells).size);
  const below = tab.rows.filter(({ number }) => headings && number > headings.number);
  if (!headings || below.length === 0) return null;
  if (below.length > MAX_DATA_ROWS) throw tooManyRows();
  if (filledIn(headings).length > MAX_COLUMNS) throw new Refusal(`The sheet has over ${MAX_COLUMNS} columns.`);

  const earlier = new Map(
    [...[...mapped].map(([field, heading]) => ({ field, heading })), ...chosen].map(({ heading, field }) => [
      choiceKey(heading),
      field,
    ]),
  );
  const step = Math.ceil(below.length / SAMPLED_ROWS);
  const sample = below.filter((_, index) => index % step === 0);
  const columns = new Map<string, SampledColumn>();
  headings.cells.map(headingOf).forEach((heading, index) => {
    const key = choiceKey(heading);
    if (!heading || columns.has(key)) return;
    const cells = sample.map((row) => oneLine(cleanText(row.cells[index] || (row.links?.[index] ?? ''))));
    columns.set(key, { heading, cells: cells.filter((text) => !isPlaceholder(text)), saved: earlier.get(key) });
  });

  const sampled = [...columns.values()];
  const suggestions = suggestFields(sampled, today);
  return {
    name: tab.name,
    headingRow: headings.number,
    rowCount: below.length,
    columns: sampled.map(({ heading, cells }, index) => ({
      heading,
      examples: [...new Set(cells)].slice(0, EXAMPLES).map(shortened),
      field: suggestions[index]?.field ?? null,
      reason: suggestions[index]?.reason ?? null,
    })),
  };
}

const shortened = (text: string) =>
  text.length > EXAMPLE_LENGTH ? `${[...text].slice(0, EXAMPLE_LENGTH).join('')}…` : text;

export const hasAddresses = ({ columns }: SurveyedTab) => columns.some(({ field }) => field === 'address');

/** Each tab's columns, with examples and a suggested field. Tabs with addresses come first. */
export function surveySheet(table: Table, saved: SheetOptions, today: string): [SurveyedTab, ...SurveyedTab[]] {
  const tabs = table.tabs.flatMap((tab) => (tab.hidden ? [] : (surveyTab(tab, saved, today) ?? [])));
  const [first, ...others] = tabs.sort((a, b) => Number(hasAddresses(b)) - Number(hasAddresses(a)));
  if (!first)
    throw new Refusal('The sheet needs a row of headings, such as Address, Size and Rent, with spaces under it.');
  return [first, ...others];
}
