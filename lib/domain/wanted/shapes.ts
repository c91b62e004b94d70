import { z } from 'zod';
import { searchedFiltersSchema } from '#lib/domain/analytics/shapes';
import type { Listing } from '#lib/domain/listings/listing';
import { LIMITS } from './near-match';

const missed = z.enum([...LIMITS, 'none']);

/** All that a landlord learns of a post. Its note is null until the desk has let it through. */
const postSchema = z.object({
  id: z.string(),
  filters: searchedFiltersSchema,
  note: z.string().nullable(),
  state: z.enum(['unconfirmed', 'live', 'expired', 'withdrawn', 'removed']),
  postedOn: z.string().nullable(),
  endsOn: z.string().nullable(),
  isSample: z.boolean(),
});
export type Post = z.infer<typeof postSchema>;

/** A listing's row is read on the server, so these are made from its schema. */
export function wantedSchemas(listing: z.ZodType<Listing>) {
  const offer = z.object({
    id: z.string(),
    state: z.enum(['held', 'refused', 'open', 'declined', 'agreed', 'taken-back']),
    /** What keeps it from being agreed to: the post is down, or the space is no longer its sender's to offer. */
    obstacle: z.enum(['post', 'space']).nullable(),
    /** Null for the desk. */
    sender: z.string().nullable(),
    message: z.string(),
    refusal: z.string().nullable(),
    offeredOn: z.string(),
    conversation: z.object({ id: z.string(), leadId: z.string().nullable() }).nullable(),
    space: z.object({ address: z.string(), unit: z.string().nullable(), floor: z.string().nullable() }),
    /** The space as it is now, while it is public. */
    listing: listing.nullable(),
    /** Null once the space has changed so much that it is no near match. */
    missed: missed.nullable(),
  });
  const withOffers = postSchema.extend({ offers: z.array(offer) });
  const ownPost = withOffers.extend({ noteState: z.enum(['waiting', 'shown', 'kept']) });
  return {
    board: z.object({
      counts: z.object({ open: z.number(), offered: z.number(), aside: z.number() }),
      posts: z.array(withOffers.extend({ spaces: z.array(z.object({ listing, missed })) })),
    }),
    tenantPosts: z.array(ownPost),
    deskPosts: z.object({
      counts: z.object({ notes: z.number(), review: z.number(), all: z.number() }),
      posts: z.array(ownPost.extend({ email: z.string() })),
    }),
    offerMail: z.object({ email: z.string(), brand: z.string(), posts: z.array(withOffers) }).nullable(),
  };
}

type Shape<Name extends keyof ReturnType<typeof wantedSchemas>> = z.infer<ReturnType<typeof wantedSchemas>[Name]>;
export type Board = Shape<'board'>;
export type BoardTab = keyof Board['counts'];
export type BoardPost = Board['posts'][number];
export type Offer = BoardPost['offers'][number];
export type ConversationHref = (conversation: NonNullable<Offer['conversation']>) => string;
export type TenantPost = Shape<'tenantPosts'>[number];
export type DeskPosts = Shape<'deskPosts'>;
export type OfferMail = NonNullable<Shape<'offerMail'>>;

const tallies = z.array(z.object({ key: z.string(), posts: z.number(), visits: z.number() }));

/** Posts, and visits with a search that found nothing. A place's key is a slug, and a band's is its number. */
export const unmetDemandSchema = z.object({
  posts: z.number(),
  visits: z.number(),
  hasSamplePosts: z.boolean(),
  neighborhoods: tallies,
  boroughs: tallies,
  sizes: tallies,
  budgets: tallies,
});
export type UnmetDemand = z.infer<typeof unmetDemandSchema>;
