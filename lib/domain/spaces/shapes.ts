import { z } from 'zod';
import { listingToEditSchema, managedListingSchema, pictureSchema } from '#lib/domain/listings/admin-shapes';
import { PART_NAMES } from '#lib/domain/listings/listing-parts';
import { RENT_CHANGES } from '#lib/domain/listings/managed-listing';
import { sentText } from '#lib/domain/listings/read-listing-form';
import { keysOf } from '#lib/domain/shapes';

export const typedSchema = z.record(z.string(), z.string()).transform(sentText);

/** A landlord's change that waits for review, or has had it. */
export const proposalSchema = z.object({
  id: z.string(),
  version: z.number(),
  state: z.enum(['waiting', 'approved', 'declined']),
  isNew: z.boolean(),
  typed: typedSchema,
  /** What each typed input said at the time. */
  replaced: typedSchema,
  released: z.array(z.enum(PART_NAMES)),
  rentChange: keysOf(RENT_CHANGES),
  putsBack: z.boolean(),
  reason: z.string().nullable(),
  sentAt: z.string(),
  decidedAt: z.string().nullable(),
  /** Null once they have left. */
  sentBy: z.string().nullable(),
  landlord: z.object({ id: z.string(), name: z.string() }),
  /** Null for a new space, and to a member for one that their landlord no longer lists. */
  listing: listingToEditSchema.nullable(),
  pictures: z.record(z.string(), pictureSchema),
  /** For the desk: the listing that a new space would take over. */
  formerListing: z.object({ id: z.string(), landlord: z.string().nullable() }).nullable(),
});
export type Proposal = z.infer<typeof proposalSchema>;

const firstFew = z.object({ total: z.number(), listings: z.array(managedListingSchema) });
export const spaceTasksSchema = z.object({ stale: firstFew, incomplete: firstFew, hasSpaces: z.boolean() });
