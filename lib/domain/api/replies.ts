import { z } from 'zod';
import { STATUS_LABELS, type Status } from '#lib/domain/applications/application';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { listingSchema } from './listing-schema';

/** What the public handlers answer, by the name that the OpenAPI document gives it. */
export const REPLIES = {
  Listing: listingSchema,
  ListingPage: z.object({
    total: z.int().describe('How many match, on all pages.'),
    listings: z.array(listingSchema),
    understood: z
      .record(z.string(), z.union([z.string(), z.number()]))
      .describe(
        'The parameters that the search ran with, those read from `q` included. Its `q` is the text that a listing had to contain.',
      ),
    ignored: z.array(z.string()).describe('The words of `q` that were set aside. They may put some spaces first.'),
  }),
  NeighborhoodRents: z.object({
    neighborhoods: z.array(
      z.object({
        slug: z.enum(NEIGHBORHOODS.map(({ slug }) => slug)),
        name: z.string(),
        sampleSize: z.int().describe('How many listings the median is over.'),
        medianRentPerSqFt: z.number().nullable().describe('Dollars a year. Null when there are too few listings.'),
      }),
    ),
  }),
  Application: z.object({
    id: z.guid(),
    status: z.enum(Object.keys(STATUS_LABELS) as Status[]),
    totalAmount: z.number().describe('Dollars to pay.'),
    token: z.string().nullable().describe('Opens the checkout. Null when nothing is due.'),
  }),
  Checkout: z.object({
    sessionId: z.string().nullable(),
    url: z.url().nullable().describe('Null when nothing is due, or a bank payment is clearing.'),
    totalAmount: z.number().describe('Dollars.'),
  }),
  Created: z.object({ id: z.guid() }),
  Success: z.object({ success: z.literal(true) }),
  Received: z.object({ received: z.literal(true) }),
  Health: z.object({ status: z.literal('ok') }),
  Error: z.object({
    error: z.object({
      message: z.string().describe('A sentence that can be shown to a person.'),
      field: z.string().optional().describe('The parameter or field at fault, where there is one.'),
    }),
  }),
};

export type ReplyName = keyof typeof REPLIES;

/** A handler's body `satisfies` this, so the compiler keeps the two alike. */
export type Reply<Name extends ReplyName> = z.infer<(typeof REPLIES)[Name]>;
