import { z } from 'zod';
import { STATUSES } from '#lib/domain/listings/space';

/** A listing as it stood when it was asked about. */
export const askedListingSchema = z.object({
  id: z.string(),
  slug: z.string(),
  address: z.string(),
  unit: z.string().nullable(),
  floor: z.string().nullable(),
  neighborhood: z.string().nullable(),
  borough: z.string().nullable(),
  rent: z.number().nullable(),
  squareFeet: z.number().nullable(),
  status: z.enum([...STATUSES, 'withdrawn']),
  isSample: z.boolean(),
  /** What the tenant asked about this space alone. */
  questions: z.array(z.string()).optional(),
  /** What they asked about, where that has since been merged into this listing. */
  asked: z.object({ address: z.string(), unit: z.string().nullable(), floor: z.string().nullable() }).optional(),
});
export type AskedListing = z.infer<typeof askedListingSchema>;

export const leadEntrySchema = z.object({
  id: z.string(),
  kind: z.enum(['status', 'note', 'answer', 'forward']),
  author: z.string(),
  recipient: z.string().nullable(),
  subject: z.string().nullable(),
  body: z.string(),
  /** The spaces that a forward named. */
  listingIds: z.array(z.string()).nullable(),
  createdAt: z.string(),
  /** The state of its mail job. Null once a sent mail's job has been tidied away. */
  delivery: z.enum(['waiting', 'done', 'failed']).nullable(),
  failure: z.string().nullable(),
});
export type LeadEntry = z.infer<typeof leadEntrySchema>;

/** Today's contact for a space that the lead asked about. */
export const spaceContactSchema = z.object({
  listingId: z.string(),
  name: z.string().nullable(),
  company: z.string().nullable(),
  role: z.string().nullable(),
  email: z.string(),
});
export type SpaceContact = z.infer<typeof spaceContactSchema>;
