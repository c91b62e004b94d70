import type { Filters } from '#lib/domain/listings/filters';
import type { Tally } from './demand';

/** Searches with the same filters. The counts are of visits, and `results` is what the latest of them found. */
export type AlikeSearches = {
  filters: Filters;
  /** The words most often typed for it. */
  typed: string | null;
  visits: number;
  opened: number;
  unanswered: number;
  results: number;
};

export type SearchReport = {
  totals: { searches: number; visits: number; empty: number; opened: number };
  /** Searches by day. A day with none is missing. */
  days: Record<string, number>;
  top: AlikeSearches[];
  empty: AlikeSearches[];
  neighborhoods: Tally<string>[];
  sizes: Tally<number>[];
};

export type VisitorsOnline = {
  total: number;
  pageCount: number;
  pages: { page: string; visitors: number; listing: string | null }[];
};
