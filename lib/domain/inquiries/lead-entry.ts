import * as z from 'zod/mini';
import { oneLine, paragraphs } from '#lib/domain/typed-text';
import { email } from './form';
import { ENTRY_LIMITS, LEAD_STATUSES, type LeadStatus } from './lead';

const RELOAD = 'Please reload the page and try again.';
const atMost = (limit: number) => z.maxLength(limit, `Please keep it to ${limit.toLocaleString('en-US')} characters.`);

const text = z.string(RELOAD).check(paragraphs, atMost(ENTRY_LIMITS.body));
const leadId = z.guid(RELOAD);

export const seenLeadSchema = z.object({ leadId, version: z.pipe(z.coerce.number(RELOAD), z.int32(RELOAD)) });

export const leadEntrySchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('note'), leadId, body: text.check(z.minLength(1, 'Please write the note.')) }),
    z.extend(seenLeadSchema, {
      kind: z.literal('status'),
      body: z.enum(Object.keys(LEAD_STATUSES) as LeadStatus[], 'Please choose a status.'),
    }),
    z.extend(seenLeadSchema, {
      kind: z.literal('answer'),
      subject: z.string(RELOAD).check(oneLine, z.minLength(1, 'Please give a subject.'), atMost(ENTRY_LIMITS.subject)),
      body: text.check(z.minLength(1, 'Please write your answer.')),
    }),
    z.extend(seenLeadSchema, {
      kind: z.literal('forward'),
      recipient: email,
      body: text,
      listingIds: z._default(z.array(z.guid(RELOAD)), []),
    }),
  ],
  RELOAD,
);
