import { z } from 'zod';
import { SPACE_TYPES, STATUSES } from '#lib/domain/listings/space';
import { boroughSchema } from '#lib/domain/places/shapes';
import { REACH } from './reach';

/** `rate` is dollars per sq ft a year. `closedOn` is the day of signing, or the date of a leased listing's rent. */
export const comparableSchema = z.object({
  address: z.string(),
  unit: z.string().nullable(),
  floor: z.string().nullable(),
  neighborhood: z.string().nullable(),
  borough: boroughSchema,
  type: z.enum(SPACE_TYPES).nullable(),
  squareFeet: z.number(),
  rate: z.number(),
  miles: z.number().nullable(),
  isSameBuilding: z.boolean(),
  closedOn: z.string().nullable(),
  isSample: z.boolean(),
});
export type Comparable = z.infer<typeof comparableSchema>;

export const askingComparableSchema = comparableSchema.extend({ slug: z.string(), status: z.enum(STATUSES) });
export type AskingComparable = z.infer<typeof askingComparableSchema>;

export const signedComparableSchema = comparableSchema.extend({
  termMonths: z.number().nullable(),
  freeMonths: z.number().nullable(),
  source: z.string(),
});
export type SignedComparable = z.infer<typeof signedComparableSchema>;

/** `leftOut` counts the listings near enough and alike in size whose includeInComps is off. */
export const comparableSetSchema = <Kind extends Comparable>(kind: z.ZodType<Kind>) =>
  z.object({ reach: z.enum(REACH).nullable(), leftOut: z.number(), spaces: z.array(kind) });
export type ComparableSet<Kind extends Comparable = Comparable> = z.infer<ReturnType<typeof comparableSetSchema<Kind>>>;
