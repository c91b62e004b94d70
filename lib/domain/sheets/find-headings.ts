import { Refusal } from '#lib/domain/refusal';
import { quote } from './cells/reading';
import { choiceKey, type Choices, type Columns, type SheetSchema } from './columns';
import { hasFigures, stackHeadings } from './stack-headings';
import { HEADING_SEARCH_ROWS, type Tab, type Table, type TableRow } from './table';

/** `lines` are the rows that the headings take up. `row` has their words joined, under the last one's number. */
export type Headings<F extends string> = { tab: Tab; row: TableRow; lines: TableRow[]; columns: Columns<F> };
export type Matcher<F extends string> = (cells: string[]) => Columns<F>;

const MAX_NAMES_SHOWN = 30;

const listOf = (names: string[]) =>
  names
    .filter((name) => name.trim())
    .slice(0, MAX_NAMES_SHOWN)
    .map((name) => quote(name.trim()))
    .join(', ');

/** With fewer fields than this, a row without the required one is not taken for headings. */
const FEWEST_WITH_STAND_IN = 3;

export const hasStandIn = <F extends string>(columns: Columns<F>, { standIns = [] }: SheetSchema<F>) =>
  columns.size >= FEWEST_WITH_STAND_IN && standIns.some((field) => columns.has(field));

/** The rows of a tab that are most like headings: the first with the required field and another, else the fullest match. */
function likeliestHeadings<F extends string>(tab: Tab, match: Matcher<F>, schema: SheetSchema<F>) {
  const { required } = schema;
  const candidates = tab.rows.slice(0, HEADING_SEARCH_ROWS).map((row, at) => ({ at, columns: match(row.cells) }));
  type Candidate = (typeof candidates)[number];
  const score = ({ columns }: Candidate) => columns.size + (columns.has(required) ? 0.5 : 0);
  const [first, next] = candidates.slice(
    candidates.find(({ columns }) => (columns.has(required) && columns.size > 1) || hasStandIn(columns, schema))?.at ??
      candidates.toSorted((a, b) => score(b) - score(a))[0]?.at,
  );
  if (!first) return undefined;
  // A row of group names ('Property', 'Rent') can sit right above the real headings.
  const { at } = next && next.columns.size > first.columns.size && !hasFigures(tab.rows[next.at]) ? next : first;
  const stacked = stackHeadings(tab.rows, at, schema);
  return stacked && { tab, ...stacked, columns: match(stacked.row.cells) };
}

export const noRequiredColumn = ({ number, cells }: TableRow, required: string) =>
  new Refusal(
    `The sheet has no ${required} column. The headings in row ${number} are ${listOf(cells)}. Rename one, or add --map ${required}=COLUMN.`,
  );

/** Finds the one tab and row that hold the headings, or refuses with what was found instead. */
export function findHeadings<F extends string>(
  table: Table,
  match: Matcher<F>,
  schema: SheetSchema<F>,
  { mapped, chosen }: Choices<F>,
): Headings<F> {
  const { fields, required } = schema;
  const perTab = table.tabs.flatMap((tab) => (tab.hidden ? [] : (likeliestHeadings(tab, match, schema) ?? [])));
  const usable = perTab.filter(({ columns }) => columns.has(required) || hasStandIn(columns, schema));
  const filled = usable.filter(({ tab, lines }) => tab.rows.at(-1) !== lines.at(-1));
  if (filled.length > 1) {
    const names = filled.map(({ tab }) => tab.name ?? '');
    throw new Refusal(
      `The workbook has rows to import on ${names.length} tabs (${listOf(names)}). Import each by adding its name to the file's, as in "FILE.xlsx#${names[0]}".`,
    );
  }

  const found = filled[0] ?? usable[0] ?? perTab[0];
  if (!found) throw new Refusal('The sheet is empty.');
  const seen = `The headings in row ${found.row.number} are ${listOf(found.row.cells)}.`;
  // A chosen column that has gone would otherwise empty its field in every listing.
  for (const choice of [...mapped, ...chosen]) {
    const { field, heading } = choice;
    if (!field) continue;
    // Another column can stand in for one that was renamed, but the columns of a list each add their own part.
    const mayBeRenamed = !fields[field].isList && chosen.includes(choice);
    const isThere = found.columns
      .get(field)
      ?.some((column) => mayBeRenamed || choiceKey(column.heading) === choiceKey(heading.trim()));
    if (!isThere) throw new Refusal(`There is no column ${quote(heading)} to map to ${field}. ${seen}`);
  }
  if (!usable.includes(found)) throw noRequiredColumn(found.row, required);
  if (filled.length === 0) throw new Refusal('The sheet has headings but no rows under them.');
  return found;
}
