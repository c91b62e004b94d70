import { z } from 'zod';
import { conversationSchema } from '#lib/domain/conversations/shapes';

const personId = z.string().nullable();
const entry = z.object({ id: z.string(), personId, at: z.string() });

const spaceSchema = z.object({
  id: z.string(),
  /** The listing that stands for it now, after any merge. */
  listingId: z.string(),
  copy: z.object({ address: z.string(), unit: z.string().nullable(), floor: z.string().nullable() }),
  /** Null when its history does not reach back to the day that it was added. */
  earlier: z.object({ rent: z.number().nullable() }).nullable(),
  addedBy: personId,
  addedAt: z.string(),
  isRemoved: z.boolean(),
  notes: z.array(entry.extend({ body: z.string() })),
  photos: z.array(entry),
  votes: z.array(z.object({ personId: z.string(), vote: z.enum(['yes', 'maybe', 'no']), at: z.string() })),
});
export type StoredSpace = z.infer<typeof spaceSchema>;

const tourSchema = z.object({
  id: z.string(),
  listingId: z.string(),
  personId,
  startsAt: z.string(),
  endsAt: z.string(),
  heldUntil: z.string().nullable(),
  state: z.enum(['held', 'lapsed', 'booked', 'cancelled']),
});

export const storedShortlistSchema = z.object({
  title: z.string(),
  changedAt: z.string(),
  stamp: z.string(),
  people: z.array(z.object({ id: z.string(), name: z.string(), home: z.string().nullable() })),
  spaces: z.array(spaceSchema),
  stages: z.array(z.object({ listingId: z.string(), personId, stage: conversationSchema.shape.stage })),
  tours: z.array(tourSchema),
});
export type StoredShortlist = z.infer<typeof storedShortlistSchema>;

export const openedSchema = z
  .object({
    role: z.enum(['owner', 'editor', 'viewer']),
    personId,
    isOwnersBrowser: z.boolean(),
    isLinkLive: z.boolean(),
    isCollecting: z.boolean(),
    rounds: z.object({ owner: z.number(), editor: z.number(), viewer: z.number() }),
    has: z.object({ editor: z.boolean(), viewer: z.boolean() }),
  })
  .nullable();
