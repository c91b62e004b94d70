import { z } from 'zod';
import { conversationSchema } from '#lib/domain/conversations/shapes';
import { STAGE_LABELS } from '#lib/domain/conversations/steps';
import { keysOf } from '#lib/domain/shapes';
import { STATE_LABELS } from './offer';
import { TIMED_STEPS } from './pipeline';

const text = z.string().nullable();

export const termsSchema = z.object({
  rent: z.number(),
  start: z.string(),
  months: z.number(),
  freeMonths: z.number(),
  escalation: z.number(),
  depositMonths: z.number(),
  allowance: z.number(),
  guaranty: z.enum(['none', 'good-guy', 'personal', 'corporate']),
  work: z.string(),
  conditions: z.string(),
  tenant: z.string(),
});
export type Terms = z.infer<typeof termsSchema>;

export const offerSchema = z.object({
  id: z.string(),
  number: z.number(),
  side: z.enum(['tenant', 'desk', 'landlord']),
  terms: termsSchema,
  /** As it was listed when the offer was made. */
  space: z.object({
    askingRent: z.number().nullable(),
    squareFeet: z.number().nullable(),
    taxZone: z.enum(['inside', 'outside', 'unknown']),
    includesElectricity: z.boolean().optional(),
  }),
  state: keysOf(STATE_LABELS),
  openUntil: z.string(),
  createdAt: z.string(),
  acceptedOn: text,
  signedOn: text,
  /** `landlord` is null where the desk answered. */
  parties: z
    .object({ landlord: text, address: z.string(), unit: text, floor: text, borough: text, isSample: z.boolean() })
    .nullable(),
  tenantConsents: z.boolean(),
  hostConsents: z.boolean(),
  /** It is among the lease comparables. */
  isShared: z.boolean(),
});
export type Offer = z.infer<typeof offerSchema>;

export const comparedOffersSchema = z.array(z.object({ conversation: conversationSchema, offer: offerSchema }));
export type ComparedOffer = z.infer<typeof comparedOffersSchema>[number];

export const dealSchema = z.object({
  brand: z.string(),
  /** Newest first. */
  offers: z.array(offerSchema),
  /** The number of the last offer, whether or not this reader may see it. */
  newest: z.number(),
  /** Of the newest offer. A landlord is never given it. */
  applicationId: text,
  isForRent: z.boolean(),
  /** An offer on the space stands accepted, here or elsewhere. */
  isTaken: z.boolean(),
  /** The offers on this space that its side may see. */
  rivals: comparedOffersSchema,
});
export type StoredDeal = z.infer<typeof dealSchema>;

export const pipelineSchema = z.object({
  stage: keysOf(STAGE_LABELS),
  counts: z.partialRecord(keysOf(STAGE_LABELS), z.number()),
  times: z.array(z.object({ step: keysOf(TIMED_STEPS), count: z.number(), hours: z.number() })),
  conversations: z.array(conversationSchema),
});
export type Pipeline = z.infer<typeof pipelineSchema>;
