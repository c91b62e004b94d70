import { z } from 'zod';

export const sheetOptionsSchema = z.object({
  /** A field's column. */
  map: z.record(z.string(), z.string()).default({}),
  /** A field's value wherever its cell is empty or its column is missing. */
  set: z.record(z.string(), z.string()).default({}),
  /** A column's field by its heading, or null for a column that is not read. Other columns go by their headings. */
  columns: z.record(z.string(), z.string().nullable()).optional(),
  /** The tab of a workbook. */
  tab: z.string().optional(),
});
export type SheetOptions = z.infer<typeof sheetOptionsSchema>;
