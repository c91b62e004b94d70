import { z } from 'zod';

/** Null is a column that the release or the file lacked, and never means 'no'. */
export const zonedLotSchema = z.object({
  zoning_districts: z.array(z.string()).nullable(),
  overlays: z.array(z.string()).nullable(),
  special_districts: z.array(z.string()).nullable(),
  is_split: z.boolean().nullable(),
  version: z.string(),
});
export type ZonedLot = z.infer<typeof zonedLotSchema>;
