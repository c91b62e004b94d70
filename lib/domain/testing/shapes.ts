import { z } from 'zod';
import { boroughSchema } from '#lib/domain/places/shapes';
import { keysOf } from '#lib/domain/shapes';
import { LISTING_PROBLEMS } from './listing-problems';

export const problemListingSchema = z.object({
  id: z.string(),
  address: z.string(),
  unit: z.string().nullable(),
  floor: z.string().nullable(),
  neighborhood: z.string().nullable(),
  borough: boroughSchema,
  rent: z.number().nullable(),
  squareFeet: z.number().nullable(),
  rate: z.number().nullable(),
  photoError: z.string().nullable(),
});
export type ProblemListing = z.infer<typeof problemListingSchema>;

export const problemReportSchema = z.object({
  checked: z.number(),
  counts: z.partialRecord(keysOf(LISTING_PROBLEMS), z.number()),
  /** The problem that `rows` have. Null when no listing has any. */
  shown: keysOf(LISTING_PROBLEMS).nullable(),
  rows: z.array(problemListingSchema),
});
export type ProblemReport = z.infer<typeof problemReportSchema>;
