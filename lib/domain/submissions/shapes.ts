import { z } from 'zod';
import { tabReportSchema } from '#lib/domain/imports/shapes';

/** Names in private storage. */
export const heldPhotosSchema = z.array(z.string());

/** Looser than the form's, whose limits may have changed since. */
export const storedSpaceSchema = z.object({ address: z.string(), neighborhood: z.string() }).catchall(z.string());

const count = z.number();
const title = z.object({ address: z.string(), unit: z.string().nullable(), floor: z.string().nullable() });
const place = z.object({ row: count, tab: z.string().nullable() });

/** `spaces` is by what became of them. Each group names its first few. */
export const sheetOutcomeSchema = z.object({
  spaces: z.record(z.string(), z.object({ count, examples: z.array(title) })),
  skipped: z.array(z.object({ reason: z.string(), count, rows: z.array(place) })),
  tabs: z.array(tabReportSchema),
  withdrawn: count,
});
export type SheetOutcome = z.infer<typeof sheetOutcomeSchema>;

export const emptiedBuildingsSchema = z.array(z.object({ key: z.string(), address: z.string(), spaces: count }));
export type EmptiedBuilding = z.infer<typeof emptiedBuildingsSchema>[number];
