import { z } from 'zod';
import { STATUSES } from '#lib/domain/listings/space';

/** What the operator can say that a status word means. A row that is `unlisted` is skipped. */
export const MEANINGS = [...STATUSES, 'unlisted'] as const;
export type Meaning = (typeof MEANINGS)[number];

export const sheetOptionsSchema = z.object({
  /** A field's column, or its columns in order. */
  map: z.record(z.string(), z.union([z.string(), z.array(z.string())])).default({}),
  /** A field's value wherever its cell is empty or its column is missing. */
  set: z.record(z.string(), z.string()).default({}),
  /** A column's field by its heading, or null for a column that is not read. Other columns go by their headings. */
  columns: z.record(z.string(), z.string().nullable()).optional(),
  /** What the source's own status words mean, by the word as it is written. */
  statuses: z.record(z.string(), z.enum(MEANINGS)).optional(),
  /** The tab of a workbook. */
  tab: z.string().optional(),
});
export type SheetOptions = z.infer<typeof sheetOptionsSchema>;
