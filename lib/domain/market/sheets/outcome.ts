import type { MarketImportResult } from '#lib/domain/market/shapes';

/** What the admin area shows of a sheet. `result` is null for a check. */
export type SheetOutcome = {
  rowCount: number;
  skippedCount: number;
  problems: string[];
  result: MarketImportResult | null;
};

export const countsText = ({ added, changed, unchanged, removed }: MarketImportResult, skipped: number) =>
  `added ${added}, changed ${changed}, unchanged ${unchanged}, removed ${removed}, skipped ${skipped}`;
