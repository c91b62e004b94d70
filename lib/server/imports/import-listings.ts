import { refuseEmptyReport, type SheetReport } from '#lib/domain/imports/report';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { Refusal } from '#lib/domain/refusal';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { publishRows } from './publish-rows';
import { stagedRow } from './staged-row';

const PROBLEMS_KEPT = 2000;

type Import = {
  source: string;
  url: string | null;
  options: SheetOptions;
  report: SheetReport;
  confirm?: boolean;
  /** Nobody chose the source, so a sheet that repeats another one stops. */
  isNamedByDefault?: boolean;
};

export async function importListings({ source, url, options, report, confirm, isNamedByDefault }: Import) {
  const { listings, skipped, warnings, tabs } = report;
  if (source.length > MAX_SOURCE_NAME) throw new Refusal(`A source's name has at most ${MAX_SOURCE_NAME} characters.`);
  refuseEmptyReport(report);

  const kept = {
    skippedCount: skipped.length,
    warningCount: warnings.length,
    tabs,
    skipped: skipped.slice(0, PROBLEMS_KEPT),
    warnings: warnings.slice(0, PROBLEMS_KEPT),
  };
  // These tell a sync that its link is to a whole workbook.
  const seenTabs = options.tab ? [] : (tabs ?? []).map(({ name }) => [name, {}] as const);
  const rows = listings.map((listing, index) => stagedRow(listing, index));
  return publishRows(
    {
      source_name: source,
      source_url: url,
      options: { ...options, tabs: { ...Object.fromEntries(seenTabs), ...options.tabs } },
      report: kept,
      is_confirmed: Boolean(confirm),
      is_separate: !isNamedByDefault,
    },
    rows,
  );
}
