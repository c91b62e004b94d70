import { z } from 'zod';
import { storedFilters } from '#lib/domain/alerts/read-alert';

/** Filters are recorded under the names of their parameters, and read as an address is. */
export const searchedFiltersSchema = z
  .record(z.string(), z.coerce.string())
  .transform((filters) => storedFilters(String(new URLSearchParams(filters))));

/** Searches with the same filters. The counts are of visits, and `results` is what the latest of them found. */
export const alikeSearchesSchema = z.object({
  filters: searchedFiltersSchema,
  /** The words most often typed for it. */
  typed: z.string().nullable(),
  visits: z.number(),
  opened: z.number(),
  unanswered: z.number(),
  results: z.number(),
});
export type AlikeSearches = z.infer<typeof alikeSearchesSchema>;

export const searchReportSchema = z.object({
  totals: z.object({ searches: z.number(), visits: z.number(), empty: z.number(), opened: z.number() }),
  /** Searches by day. A day with none is missing. */
  days: z.record(z.string(), z.number()),
  top: z.array(alikeSearchesSchema),
  empty: z.array(alikeSearchesSchema),
  neighborhoods: z.array(z.object({ key: z.string(), visits: z.number(), spaces: z.number() })),
  sizes: z.array(z.object({ key: z.number(), visits: z.number(), spaces: z.number() })),
});
export type SearchReport = z.infer<typeof searchReportSchema>;

export const visitorsOnlineSchema = z.object({
  total: z.number(),
  pageCount: z.number(),
  pages: z.array(z.object({ page: z.string(), visitors: z.number(), listing: z.string().nullable() })),
});
export type VisitorsOnline = z.infer<typeof visitorsOnlineSchema>;
