import { z } from 'zod';

const boundsSchema = z.tuple([z.number(), z.number(), z.number(), z.number()]);

/** One or more listings. It is approximate when all of them are. */
export const pinSchema = z.object({
  point: z.tuple([z.number(), z.number()]),
  bounds: boundsSchema,
  count: z.number(),
  isApproximate: z.boolean(),
  lowestRent: z.number().nullable(),
});
export type Pin = z.infer<typeof pinSchema>;

/** Of all that a search matches. `unplaced` ones name no known neighborhood or ZIP code. */
export const extentSchema = z.object({ total: z.number(), unplaced: z.number(), bounds: boundsSchema.nullable() });
export type Extent = z.infer<typeof extentSchema>;
