import type { SheetReport } from '#lib/domain/imports/report';
import { MAX_WITHDRAWN_SHARE } from '#lib/domain/imports/run';
import { MAX_SOURCE_NAME } from '#lib/domain/imports/source-name';
import { Refusal } from '#lib/domain/refusal';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { publishRows } from './publish-rows';
import { stagedRow } from './staged-row';

const PROBLEMS_KEPT = 2000;

type Import = { source: string; url: string | null; options: SheetOptions; report: SheetReport; confirm?: boolean };

/** A sheet with no readable row would withdraw its whole source. */
export function refuseEmptyReport({ listings, skipped: [first] }: SheetReport) {
  if (listings.length > 0) return;
  const cause = first ? `every row was skipped (row ${first.row}: ${first.reason})` : 'the sheet has no rows';
  throw new Refusal(`Nothing was changed: ${cause}.`);
}

export async function importListings({ source, url, options, report, confirm }: Import) {
  const { listings, skipped, warnings } = report;
  if (source.length > MAX_SOURCE_NAME) throw new Refusal(`A source's name has at most ${MAX_SOURCE_NAME} characters.`);
  refuseEmptyReport(report);

  const kept = {
    skippedCount: skipped.length,
    warningCount: warnings.length,
    skipped: skipped.slice(0, PROBLEMS_KEPT),
    warnings: warnings.slice(0, PROBLEMS_KEPT),
  };
  const rows = listings.map((listing, index) => stagedRow(listing, index));
  return publishRows(
    { source_name: source, source_url: url, options, report: kept },
    rows,
    confirm ? 1 : MAX_WITHDRAWN_SHARE,
  );
}
