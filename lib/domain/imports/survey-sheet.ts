import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { readTitle } from '#lib/domain/listings/rows/row-titles';
import { Refusal } from '#lib/domain/refusal';
import { choiceKey, choicesIn, columnMatcher, headingOf } from '#lib/domain/sheets/columns';
import { hasStandIn } from '#lib/domain/sheets/find-headings';
import { isTotals } from '#lib/domain/sheets/row-shapes';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { stackHeadings } from '#lib/domain/sheets/stack-headings';
import {
  HEADING_SEARCH_ROWS,
  loneTextOf,
  MAX_DATA_ROWS,
  titleLines,
  tooManyRows,
  type Tab,
  type Table,
  type TableRow,
} from '#lib/domain/sheets/table';
import { settleColumns } from './settle-columns';
import type { SurveyedTable } from './shapes';
import { matchHeadings, suggestFields, type SampledColumn } from './suggest-fields';
import { questionsOf } from './survey-questions';
import { titleWordsOf, wordsOfColumn } from './survey-words';

const MAX_COLUMNS = 200;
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

function surveyTab(tab: Tab, saved: SheetOptions, today: string): SurveyedTable | null {
  const { mapped, chosen } = choicesIn(LISTING_SHEET, saved);
  const match = columnMatcher(LISTING_SHEET, { mapped, chosen });
  const main = headingRowOf(tab, ({ cells }) => match(cells).size);
  const { row: headings, lines } = (main && stackHeadings(tab.rows, tab.rows.indexOf(main), LISTING_SHEET)) ?? {};
  const below = tab.rows.filter(({ number }) => headings && number > headings.number);
  if (!headings || !lines || below.length === 0) return null;
  if (below.length > MAX_DATA_ROWS) throw tooManyRows();
  if (filledIn(headings).length > MAX_COLUMNS) throw new Refusal(`The sheet has over ${MAX_COLUMNS} columns.`);

  // As the sheet is read with no choices, so that every column that could be the rent or the size is offered.
  const shape = { schema: LISTING_SHEET, columns: matchHeadings(headings.cells) };
  const isHeadings = ({ cells }: TableRow) => lines.some((line) => line.cells.every((cell, at) => cell === cells[at]));
  const rows = below.filter((row) => !isTotals(row, shape) && !isHeadings(row));
  const { draft, weighed } = settleColumns({ ...tab, headings, columns: shape.columns, rows }, () => false, today);

  const earlier = new Map([...mapped, ...chosen].map(({ heading, field }) => [choiceKey(heading), field]));
  const columns = new Map<string, SampledColumn>();
  headings.cells.map(headingOf).forEach((heading, index) => {
    const key = choiceKey(heading);
    if (heading && !columns.has(key))
      columns.set(key, { index, heading, cells: draft.cells({ index, heading }), saved: earlier.get(key) });
  });

  const sampled = [...columns.values()];
  const suggestions = suggestFields(sampled, draft, today);
  const questions = weighed.flatMap((rivals) => questionsOf(rivals, sampled, suggestions, mapped));
  const above = titleLines(tab.rows.filter((row) => row.number < headings.number && !lines.includes(row)));
  const titles = shape.columns.size > 2 ? rows.flatMap((row) => loneTextOf(row) ?? []) : [];
  const readTitles = (texts: string[]) => texts.map((text) => readTitle(text, { today }));
  return {
    name: tab.name,
    headingRow: headings.number,
    rowCount: below.length,
    columns: sampled.map((column, at) => {
      const { field = null, reason = null } = suggestions[at] ?? {};
      // A column that is asked about is read by the answer alone.
      const question = questions.find((each) => each.field === field);
      const isOverruled = question && question.answer !== at;
      return {
        heading: column.heading,
        examples: [...new Set(column.cells)].slice(0, EXAMPLES).map(shortened),
        field: isOverruled ? null : field,
        reason: isOverruled ? null : reason,
        words: wordsOfColumn(draft, column, field, today),
      };
    }),
    questions,
    titleWords: titleWordsOf(readTitles(titles), today),
    hasAddressTitles:
      hasStandIn(shape.columns, LISTING_SHEET) &&
      readTitles([...above, ...titles]).some(({ kind }) => kind === 'address'),
  };
}

const shortened = (text: string) =>
  text.length > EXAMPLE_LENGTH ? `${[...text].slice(0, EXAMPLE_LENGTH).join('')}…` : text;

export const hasAddresses = ({ columns, hasAddressTitles }: SurveyedTable) =>
  hasAddressTitles || columns.some(({ field }) => field === 'address');

/** Each tab's columns, with examples and a suggested field. Tabs with addresses come first. */
export function surveySheet(table: Table, saved: SheetOptions, today: string): [SurveyedTable, ...SurveyedTable[]] {
  const tabs = table.tabs.flatMap((tab) => (tab.hidden ? [] : (surveyTab(tab, saved, today) ?? [])));
  const [first, ...others] = tabs.sort((a, b) => Number(hasAddresses(b)) - Number(hasAddresses(a)));
  if (!first)
    throw new Refusal('The sheet needs a row of headings, such as Address, Size and Rent, with spaces under it.');
  return [first, ...others];
}
