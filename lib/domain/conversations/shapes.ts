import { z } from 'zod';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';
import { askedListingSchema } from '#lib/domain/inquiries/shapes';
import { STATUSES } from '#lib/domain/listings/space';
import { keysOf } from '#lib/domain/shapes';
import { STAGE_LABELS, STEP_LABELS } from './steps';

const text = z.string().nullable();
const side = z.enum(['tenant', 'desk', 'landlord']);

const eventSchema = z.object({
  id: z.string(),
  position: z.number(),
  kind: z.enum(['inquiry', 'message', 'handed', 'returned']).or(keysOf(STEP_LABELS)),
  side,
  createdAt: z.string(),
  author: text,
  landlordName: text,
  body: z.string(),
  details: z.record(z.string(), z.unknown()),
  /** The landlord who answers is not shown these words. */
  isWithheld: z.boolean(),
  isShareable: z.boolean(),
  inquiry: z
    .object({
      id: text,
      kind: keysOf(KIND_LABELS),
      name: z.string(),
      email: z.string(),
      phone: text,
      moveTiming: text,
      intendedUse: text,
      tourTimes: z.array(z.string()),
      verdict: z.enum(['tenant', 'desk', 'disowned']).nullable(),
      isSpam: z.boolean(),
    })
    .nullable(),
  attachments: z.array(z.object({ id: z.string(), name: z.string(), size: z.number() })),
});
export type ConversationEvent = z.infer<typeof eventSchema>;

/** As one side sees it. */
export const conversationSchema = z.object({
  id: z.string(),
  leadId: text,
  brand: z.string(),
  tenantName: z.string(),
  stage: keysOf(STAGE_LABELS),
  space: askedListingSchema
    .pick({ id: true, slug: true, address: true, unit: true, floor: true })
    .extend({ status: z.enum([...STATUSES, 'withdrawn', 'gone']) })
    .nullable(),
  /** Null while the desk answers. */
  landlordName: text,
  /** It is the landlord's, and does not reach them until a lead in it is vouched for. */
  isHeldBack: z.boolean(),
  isSample: z.boolean(),
  isVoid: z.boolean(),
  isOverdue: z.boolean(),
  isPurged: z.boolean(),
  lastAt: z.string(),
  waitingSince: text,
  last: z.object({ side, kind: z.enum(['message', 'step']).or(keysOf(KIND_LABELS)), excerpt: z.string() }).nullable(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const threadSchema = conversationSchema.extend({ events: z.array(eventSchema) });
export type Thread = z.infer<typeof threadSchema>;

export const deskThreadSchema = threadSchema.extend({
  tenantId: z.string(),
  /** Whose the space is now. */
  spaceLandlord: z.object({ id: z.string(), name: z.string(), hasMembers: z.boolean() }).nullable(),
  /** What the tenant has asked about that the landlord who answers must not learn of. */
  rivalSpaces: z.array(askedListingSchema),
});
export type DeskThread = z.infer<typeof deskThreadSchema>;

export const conversationPageSchema = z.object({ total: z.number(), conversations: z.array(conversationSchema) });

const unprovenLeadSchema = z.object({
  id: z.string(),
  name: z.string(),
  notes: text,
  listings: z.array(askedListingSchema),
  createdAt: z.string(),
});
export type UnprovenLead = z.infer<typeof unprovenLeadSchema>;

export const tenantPageSchema = z.object({
  conversations: z.array(conversationSchema),
  thread: threadSchema.nullable(),
  /** The lead that opening this link vouches for. */
  provedByLink: text,
  unproven: z.array(unprovenLeadSchema),
});
