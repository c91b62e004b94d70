import { count, plural } from '#lib/domain/format';
import type { MarketImportResult } from '#lib/domain/market/shapes';

/** `sharedCount` is how many of its rows another import has too. */
export type ImportOutcome = Omit<MarketImportResult, 'shared'> & { sharedCount: number };

/** What the admin area shows of a sheet. `result` is null for a check. */
export type SheetOutcome = {
  rowCount: number;
  skippedCount: number;
  problems: string[];
  result: ImportOutcome | null;
};

export const countsText = ({ added, changed, unchanged, removed }: ImportOutcome, skipped: number) =>
  `added ${added}, changed ${changed}, unchanged ${unchanged}, removed ${removed}, skipped ${skipped}`;

export const sharedText = ({ sharedCount }: ImportOutcome) =>
  sharedCount > 0 && `${plural(sharedCount, 'row is', 'rows are')} in another import too, and counted once.`;

/** What an import that waits for confirmation would take away. */
export function lossText({ removed, thinned, heldBefore }: ImportOutcome) {
  const losses = [removed > 0 && `remove ${count(removed)}`, thinned > 0 && `drop figures from ${count(thinned)}`];
  return `${losses.filter(Boolean).join(' and ')} of the ${plural(heldBefore, 'row')}`;
}

export const keptText = (kept: number) =>
  kept > 0 ? ` ${plural(kept, 'row stays', 'rows stay')}, as given by another import.` : '';
