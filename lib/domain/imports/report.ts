import { Refusal } from '#lib/domain/refusal';
import type { SheetListing } from '#lib/domain/listings/rows/read-listing-row';
import type { RowWarning, SkippedRow } from '#lib/domain/sheets/report';

/** Every row that is not empty, a title or a heading is in `listings` or in `skipped`. */
export type SheetReport = { listings: SheetListing[]; skipped: SkippedRow[]; warnings: RowWarning[] };

export const SAME_SPACE = 'Same space as row';
/** A repeat loses nothing, where any other skipped row is a space that is missing. */
export const isRepeat = ({ reason }: SkippedRow) => reason.startsWith(SAME_SPACE);

/** A sheet with no readable row would withdraw its whole source. */
export function refuseEmptyReport({ listings, skipped: [first] }: SheetReport) {
  if (listings.length > 0) return;
  const cause = first ? `every row was skipped (row ${first.row}: ${first.reason})` : 'the sheet has no rows';
  throw new Refusal(`Nothing was changed: ${cause}.`);
}
