import * as z from 'zod/mini';
import { count } from '#lib/domain/format';
import { senderFields } from '#lib/domain/inquiries/form';
import { paragraphs } from '#lib/domain/typed-text';
import { MAX_NOTE_LENGTH, OFFER_LIMITS } from './limits';

const UNKNOWN = 'That choice is not on this page. Please reload it.';
const id = z.guid(UNKNOWN);
const yesOrNo = z.pipe(
  z.enum(['yes', 'no'], UNKNOWN),
  z.transform((answer) => answer === 'yes'),
);

const text = (noun: string, most: number) =>
  z
    .string(`Please enter your ${noun} as text`)
    .check(paragraphs, z.maxLength(most, `Please keep your ${noun} to ${count(most)} characters`));

const { name, email, website } = senderFields;

/** `search` is the query of a results page. */
export const postSchema = z.object({
  search: z.string(UNKNOWN),
  note: z.optional(text('note', MAX_NOTE_LENGTH)),
  email: email.check(z.toLowerCase()),
  website,
});

/** A press of a button on the tenant's page. */
export const tenantChangeSchema = z.discriminatedUnion(
  'change',
  [
    z.object({ change: z.enum(['put-up', 'withdraw']), postId: id }),
    z.object({ change: z.literal('decline'), offerId: id }),
    z.object({ change: z.literal('agree'), offerId: id, name, message: z.optional(text('message', MAX_NOTE_LENGTH)) }),
  ],
  UNKNOWN,
);

/** What a landlord or the desk does about a post that one of their spaces suits. */
export const boardChangeSchema = z.discriminatedUnion(
  'change',
  [
    z.object({
      change: z.literal('offer'),
      postId: id,
      listingId: z.guid('Please choose a space'),
      message: text('message', OFFER_LIMITS.messageLength).check(z.minLength(1, 'Please write a short message')),
    }),
    z.object({ change: z.literal('take-back'), offerId: id }),
    z.object({ change: z.literal('set-aside'), postId: id, isAside: yesOrNo }),
  ],
  UNKNOWN,
);

/** What only the desk does. */
export const moderationSchema = z.discriminatedUnion(
  'change',
  [
    z.object({ change: z.literal('pass'), offerId: id }),
    z.object({
      change: z.literal('refuse'),
      offerId: id,
      reason: text('reason', OFFER_LIMITS.messageLength).check(z.minLength(1, 'Please tell the landlord why')),
    }),
    z.object({ change: z.literal('note'), postId: id, isShown: yesOrNo }),
    z.object({ change: z.literal('remove'), postId: id, isRemoved: yesOrNo }),
  ],
  UNKNOWN,
);
