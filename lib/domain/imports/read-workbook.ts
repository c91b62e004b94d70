import { newYorkDate } from '#lib/domain/calendar';
import { isKnownAmenity } from '#lib/domain/listings/amenities';
import type { SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import { readBorough } from '#lib/domain/places/geography';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { quote } from '#lib/domain/sheets/cells/reading';
import { choiceKey } from '#lib/domain/sheets/columns';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { MAX_DATA_ROWS, tooManyRows, type Table } from '#lib/domain/sheets/table';
import { joinTabs } from './join-tabs';
import { columnsFor, planTabs, savedFor, type PlannedTab } from './plan-tabs';
import { readListings } from './read-listings';
import type { SheetReport } from './report';
import { withSavedChoices } from './saved-choices';
import type { TabReport } from './shapes';

const MOST_NAMED = 10;
const DEFAULT_STATUSES: Record<string, string> = { 'coming-soon': 'Coming soon', pending: 'Pending', leased: 'Leased' };

const hasHeading = ({ survey }: PlannedTab, heading: string) =>
  !isRefusal(survey) && survey.columns.some((column) => choiceKey(column.heading) === choiceKey(heading));

const mapOf = (map: SheetOptions['map'], keeps: (heading: string) => boolean) =>
  Object.fromEntries(
    Object.entries(map)
      .map(([field, headings]) => [field, [headings].flat().filter(keeps)] as const)
      .filter(([, headings]) => headings.length > 0),
  );

/** A choice applies to the tabs that have its column. One that no tab has is passed on, to be refused. */
function optionsFor(planned: PlannedTab, read: PlannedTab[], options: SheetOptions): SheetOptions {
  const { use, address, place } = planned.plan;
  const { map, columns = {} } = columnsFor(planned.name, options);
  const isOnlyLayout = read.length === 1 && Object.keys(options.tabs ?? {}).length <= 1;
  const isExpected = isOnlyLayout || savedFor(planned.name, options)?.columns;
  const stays = (heading: string) => Boolean(isExpected) || hasHeading(planned, heading);
  const applies = (heading: string) => hasHeading(planned, heading) || !read.some((tab) => hasHeading(tab, heading));
  const saved = {
    ...options,
    map: mapOf(map, stays),
    columns: Object.fromEntries(Object.entries(columns).filter(([heading]) => stays(heading))),
  };
  const status = DEFAULT_STATUSES[use];
  return {
    ...withSavedChoices(saved, { map: mapOf(options.map, applies), set: {} }),
    set: {
      ...options.set,
      ...(address && { address }),
      ...(place && { [readBorough(place) ? 'borough' : 'neighborhood']: place }),
      ...(status && { status }),
    },
  };
}

/** What a sitting tenant pays, and who they are, is nobody's business. */
const asLeased = (space: SheetListing): SheetListing => ({
  ...space,
  status: 'leased',
  statusNote: null,
  availableDate: null,
  monthlyRent: null,
  reducedRent: null,
  contact: null,
  description: null,
  leaseTerm: null,
  amenities: space.amenities.filter(isKnownAmenity),
});

function readTab({ tab, plan }: PlannedTab, options: SheetOptions, now: Date): SheetReport {
  const report = readListings({ tabs: [{ ...tab, hidden: false }] }, options, now);
  return plan.use === 'leased' ? { ...report, listings: report.listings.map(asLeased) } : report;
}

/** Names the tab in a refusal. */
function inTab<Result>(name: string, read: () => Result) {
  try {
    return read();
  } catch (error) {
    throw isRefusal(error) ? new Refusal(`Tab ${quote(name)}: ${error.message}`) : error;
  }
}

function tabReport({ name, tab, survey, plan }: PlannedTab): TabReport {
  const why = plan.use === 'left-out' ? (plan.why ?? 'it was chosen to be left out') : null;
  return { name, use: plan.use, why, rowCount: isRefusal(survey) ? tab.rows.length : survey.rowCount };
}

/** Reads a file of listings as one list. Each tab is read, or the report says why not. */
export function readWorkbook(table: Table, options: SheetOptions, now: Date): SheetReport {
  if (table.tabs[0]?.name === null) return readListings(table, options, now);
  const planned = planTabs(table, options, newYorkDate(now));
  const read = planned.filter(({ plan }) => plan.use !== 'left-out');
  const tabs = planned.map(tabReport);
  if (read.length === 0) {
    // The reader of one table knows best what a lone tab lacks.
    if (planned.length <= 1 && !options.tab) return readListings(table, options, now);
    const reasons = tabs.slice(0, MOST_NAMED).map(({ name, why }) => `${quote(name)} is not, since ${why}`);
    throw new Refusal(`No tab of the workbook is read. ${reasons.join('. ')}.`);
  }
  const reportOf = (tab: PlannedTab) => readTab(tab, optionsFor(tab, read, options), now);
  if (read[0] && planned.length === 1) return reportOf(read[0]);

  const report = joinTabs(read.map((tab) => ({ tab: tab.name, ...inTab(tab.name, () => reportOf(tab)) })));
  if (report.listings.length > MAX_DATA_ROWS) throw tooManyRows();
  const unread = tabs.flatMap(({ name, why }) =>
    why ? { tab: name, row: 1, column: '', message: `The tab ${quote(name)} is not read: ${why}` } : [],
  );
  return { ...report, warnings: [...unread, ...report.warnings], tabs };
}
