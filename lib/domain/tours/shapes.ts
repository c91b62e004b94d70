import { z } from 'zod';

const text = z.string().nullable();
const instant = z.string().transform((moment) => new Date(moment).toISOString());
const titled = z.object({ address: z.string(), unit: text, floor: text });
const space = titled.extend({ borough: text });

const slotSchema = z.object({
  startsAt: instant,
  endsAt: instant,
  /** Null unless it is an open house. */
  placesLeft: z.number().nullable(),
});
export type Slot = z.infer<typeof slotSchema>;

export const freeTimesSchema = z.object({
  listingId: z.string(),
  hostId: z.string(),
  buildingId: z.string(),
  minutes: z.number(),
  travelMinutes: z.number(),
  slots: z.array(slotSchema),
});
export type FreeTimes = z.infer<typeof freeTimesSchema>;

export const heldSchema = z.object({ id: z.string(), heldUntil: instant });
export type Held = z.infer<typeof heldSchema> & { canMail: boolean };

/** What a mail's job keeps of a tour. It names nobody. */
export const tourFactsSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  sequence: z.number(),
  startsAt: instant,
  endsAt: instant,
  space,
  brand: z.string(),
  isOpenHouse: z.boolean(),
  endedBecause: text,
});
export type TourFacts = z.infer<typeof tourFactsSchema>;

export const tourSchema = tourFactsSchema.extend({
  leadId: text,
  listingId: z.string(),
  state: z.enum(['held', 'lapsed', 'booked', 'cancelled']),
  heldUntil: instant.nullable(),
  isComing: z.boolean(),
  isOutsideHours: z.boolean(),
  /** Null for the desk. */
  hostName: text,
  tenant: z.object({ name: z.string(), email: z.string(), phone: text }),
});
export type Tour = z.infer<typeof tourSchema>;

export const requestSchema = z.object({
  conversationId: z.string(),
  leadId: text,
  tenantName: z.string(),
  space: titled,
  /** As clocks in New York read. */
  times: z.array(z.string()),
  isVouched: z.boolean(),
  /** The coming tour, which booking one of these times would move. */
  moves: z.object({ id: z.string(), sequence: z.number(), startsAt: instant }).nullable(),
});
export type TourRequest = z.infer<typeof requestSchema>;

export const conversationTourSchema = z.object({
  tour: tourSchema.nullable(),
  request: requestSchema.nullable(),
  isVouched: z.boolean(),
  /** Null when the space is off the market. */
  slots: z.array(slotSchema).nullable(),
});
export type ConversationTour = z.infer<typeof conversationTourSchema>;

const openHouseSchema = z.object({
  id: z.string(),
  startsAt: instant,
  endsAt: instant,
  parties: z.number(),
  booked: z.number(),
  space,
});
export type OpenHouse = z.infer<typeof openHouseSchema>;

export const agendaSchema = z.object({ tours: z.array(tourSchema), openHouses: z.array(openHouseSchema) });
export type Agenda = z.infer<typeof agendaSchema>;

export const hostRulesSchema = z.object({
  hours: z.array(z.object({ day: z.number(), from: z.string(), to: z.string() })),
  daysOff: z.array(z.string()),
  minutes: z.number(),
  noticeHours: z.number(),
  travelMinutes: z.number(),
  version: z.number(),
  isSample: z.boolean(),
  /** New conversations about their spaces are theirs, and so their hours are on those spaces' pages. */
  answersAll: z.boolean(),
});
export type HostRules = z.infer<typeof hostRulesSchema>;

export const hostSpaceSchema = titled.extend({ id: z.string() });
export type HostSpace = z.infer<typeof hostSpaceSchema>;
