import * as z from 'zod/mini';
import { senderFields } from '#lib/domain/inquiries/form';
import { MAILS_A_DAY, type Pace } from './subscription';

const { email, website } = senderFields;

export const linkRequestSchema = z.object({ email: email.check(z.toLowerCase()), website });

/** `search` is the query of a results page. */
export const signUpSchema = z.extend(linkRequestSchema, { search: z.optional(z.string()) });

const UNKNOWN = 'That choice is not on this page. Please reload it.';

/** A press of a button on the page that manages alerts. */
export const changeSchema = z.discriminatedUnion(
  'change',
  [
    z.object({ change: z.enum(['confirm', 'remove']), alertId: z.guid(UNKNOWN) }),
    z.object({ change: z.literal('pace'), pace: z.enum(Object.keys(MAILS_A_DAY) as Pace[], UNKNOWN) }),
    z.object({ change: z.enum(['start-digest', 'resume', 'unsubscribe']) }),
  ],
  UNKNOWN,
);
