import { plural } from '#lib/domain/format';
import { Refusal } from '#lib/domain/refusal';
import type { SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import { rowName, type RowWarning, type SkippedRow } from '#lib/domain/sheets/report';
import type { TabReport } from './shapes';

/** Every row that is not empty, a title or a heading is in `listings` or in `skipped`. */
export type SheetReport = {
  listings: SheetListing[];
  skipped: SkippedRow[];
  warnings: RowWarning[];
  /** Of a workbook with several. */
  tabs?: TabReport[];
};

export const SAME_SPACE = 'Same space as row';
/** A repeat loses nothing, where any other skipped row is a space that is missing. */
export const isRepeat = ({ reason }: SkippedRow) => reason.startsWith(SAME_SPACE);

/** A sheet with no readable row would withdraw its whole source. */
export function refuseEmptyReport({ listings, skipped: [first] }: SheetReport) {
  if (listings.length > 0) return;
  const cause = first ? `every row was skipped (row ${rowName(first)}: ${first.reason})` : 'the sheet has no rows';
  throw new Refusal(`Nothing was changed: ${cause}.`);
}

export function tabText({ use, why, rowCount }: TabReport) {
  if (why) return `not read, since ${why}`;
  return `${plural(rowCount, 'row')} read${use === 'read' ? '' : ` as ${use.replace('-', ' ')}`}`;
}
