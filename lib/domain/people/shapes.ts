import { z } from 'zod';
import { searchedFiltersSchema } from '#lib/domain/analytics/shapes';
import { answersSchema } from '#lib/domain/applications/shapes';
import { LINES } from '#lib/domain/ledger/ledger';
import { termsSchema } from '#lib/domain/offers/shapes';
import { keysOf } from '#lib/domain/shapes';
import { oneLine } from '#lib/domain/typed-text';
import { KINDS } from './kinds';

const text = z.string().nullish();

export const storedFileSchema = z.object({
  store: z.enum(['attachment', 'document', 'shortlist', 'held', 'sheet']),
  key: z.string(),
});
export type StoredFile = z.infer<typeof storedFileSchema>;

const eventSchema = z.object({
  side: z.enum(['tenant', 'desk', 'landlord']),
  createdAt: z.string(),
  body: z.string(),
  attachments: z.array(z.object({ name: z.string() })),
});

/** A row of `private.records_of`. Each kind has its own few keys of `data`. */
const recordSchema = z.object({
  kind: keysOf(KINDS),
  id: z.string().nullable(),
  at: z.string().nullable(),
  title: z.string(),
  facts: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).nullable()).nullable(),
  data: storedFileSchema
    .extend({
      name: text,
      phone: text,
      leadId: text,
      landlordId: z.string(),
      events: z.array(eventSchema),
      isComing: z.boolean(),
      isShared: z.boolean(),
      state: z.string(),
      terms: termsSchema,
      answers: answersSchema,
      identityFields: z.array(z.string()),
      line: keysOf(LINES),
      kind: z.enum(['paid', 'refunding', 'refunded', 'disputed', 'owed_back']),
      cents: z.number(),
      query: text,
      search: searchedFiltersSchema,
      home: text,
      space: z.record(z.string(), z.string()).nullable(),
    })
    .partial()
    .nullable()
    .transform((data) => data ?? {}),
});
export type HeldRecord = z.infer<typeof recordSchema>;

export const holdingsSchema = z.object({
  records: z.array(recordSchema),
  obstacles: z.array(z.object({ reason: z.string(), href: z.string() })),
  stamp: z.string(),
});
export type Holdings = z.infer<typeof holdingsSchema>;

const WHO = 'Enter the person’s e-mail address.';
export const personSchema = z.object({ person: z.string(WHO).check(oneLine).toLowerCase().min(1, WHO).max(500, WHO) });

export const erasureSchema = personSchema.extend({
  stamp: z.string('Reload the page, and read it again.'),
  isUnderstood: z.literal('on', 'Tick the box to confirm.'),
});
