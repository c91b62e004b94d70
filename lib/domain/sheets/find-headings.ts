import { Refusal } from '#lib/domain/refusal';
import { quote } from './cells/reading';
import { choiceKey, type Columns, type SheetSchema } from './columns';
import { HEADING_SEARCH_ROWS, type Tab, type Table, type TableRow } from './table';

export type Headings<F extends string> = { tab: Tab; row: TableRow; columns: Columns<F> };
export type Matcher<F extends string> = (cells: string[]) => Columns<F>;

const MAX_NAMES_SHOWN = 30;

const listOf = (names: string[]) =>
  names
    .filter((name) => name.trim())
    .slice(0, MAX_NAMES_SHOWN)
    .map((name) => quote(name.trim()))
    .join(', ');

/** The row of a tab that is most like headings: the first with the required field and another, else the fullest match. */
function likeliestHeadings<F extends string>(tab: Tab, match: Matcher<F>, required: F): Headings<F> | undefined {
  const candidates = tab.rows.slice(0, HEADING_SEARCH_ROWS).map((row) => ({ tab, row, columns: match(row.cells) }));
  const proper = candidates.findIndex(({ columns }) => columns.has(required) && columns.size > 1);
  if (proper < 0) {
    const score = ({ columns }: Headings<F>) => columns.size + (columns.has(required) ? 0.5 : 0);
    return candidates.sort((a, b) => score(b) - score(a))[0];
  }
  // A row of group names ('Property', 'Rent') can sit right above the real headings.
  const [first, next] = candidates.slice(proper);
  return first && next?.columns.has(required) && next.columns.size > first.columns.size ? next : first;
}

/** Finds the one tab and row that hold the headings, or refuses with what was found instead. */
export function findHeadings<F extends string>(
  table: Table,
  match: Matcher<F>,
  { fields, required }: SheetSchema<F>,
  expected: [field: F, heading: string][],
): Headings<F> {
  const perTab = table.tabs.flatMap((tab) => (tab.hidden ? [] : (likeliestHeadings(tab, match, required) ?? [])));
  const usable = perTab.filter(({ columns }) => columns.has(required));
  const filled = usable.filter(({ tab, row }) => tab.rows.at(-1) !== row);
  if (filled.length > 1) {
    const names = filled.map(({ tab }) => tab.name ?? '');
    throw new Refusal(
      `The workbook has rows to import on ${names.length} tabs (${listOf(names)}). Import each by adding its name to the file's, as in "FILE.xlsx#${names[0]}".`,
    );
  }

  const found = filled[0] ?? usable[0] ?? perTab[0];
  if (!found) throw new Refusal('The sheet is empty.');
  const seen = `The headings in row ${found.row.number} are ${listOf(found.row.cells)}.`;
  for (const [field, heading] of expected) {
    // Another column can stand in for one that was renamed, but the columns of a list each add their own part.
    const isThere = found.columns
      .get(field)
      ?.some((column) => !fields[field].isList || choiceKey(column.heading) === choiceKey(heading));
    if (!isThere) throw new Refusal(`There is no column ${quote(heading)} to map to ${field}. ${seen}`);
  }
  if (!found.columns.has(required)) {
    throw new Refusal(`The sheet has no ${required} column. ${seen} Rename one, or add --map ${required}=COLUMN.`);
  }
  if (filled.length === 0) throw new Refusal('The sheet has headings but no rows under them.');
  return found;
}
