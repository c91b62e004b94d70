import { z } from 'zod';
import { keysOf } from '#lib/domain/shapes';
import { TAB_USES } from './tab-uses';

/** What the operator can say that a status word means. A row that is `unlisted` is skipped. */
export const MEANINGS = ['available', 'coming-soon', 'pending', 'leased', 'unlisted'] as const;
export type Meaning = (typeof MEANINGS)[number];

const map = z.record(z.string(), z.union([z.string(), z.array(z.string())]));
const columns = z.record(z.string(), z.string().nullable());

/** `address` and `place` stand in for columns that the tab lacks. */
const tabChoiceSchema = z
  .object({ use: keysOf(TAB_USES), address: z.string(), place: z.string(), map, columns })
  .partial();
export type TabChoice = z.infer<typeof tabChoiceSchema>;

export const sheetOptionsSchema = z.object({
  /** A field's column, or its columns in order. */
  map: map.default({}),
  /** A field's value wherever its cell is empty or its column is missing. */
  set: z.record(z.string(), z.string()).default({}),
  /** A column's field by its heading, or null for a column that is not read. Other columns go by their headings. */
  columns: columns.optional(),
  /** What the source's own status words mean, by the word as it is written. */
  statuses: z.record(z.string(), z.enum(MEANINGS)).optional(),
  /** The tab of a workbook. */
  tab: z.string().optional(),
  /** What was chosen for each tab of a workbook of listings. A source that has this reads the whole workbook. */
  tabs: z.record(z.string(), tabChoiceSchema).optional(),
  /** The keys of buildings whose spaces stay as they are while the sheet has no row for them. */
  keptBuildings: z.array(z.string()).optional(),
});
export type SheetOptions = z.infer<typeof sheetOptionsSchema>;
