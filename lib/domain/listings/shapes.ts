import { z } from 'zod';
import { STATUSES } from './space';

export const contactSchema = z.object({
  name: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  role: z.string().nullable(),
  company: z.string().nullable(),
});
export type Contact = z.infer<typeof contactSchema>;

const walk = { walkingMinutes: z.number().nullable(), distance: z.string().nullable() };

const stationSchema = z.object({ station: z.string(), lines: z.array(z.string()), ...walk });
export type Station = z.infer<typeof stationSchema>;

export const subwaySchema = stationSchema.extend({ alternativeStations: z.array(stationSchema) });
export type Subway = z.infer<typeof subwaySchema>;

export const ferrySchema = z.object({ dock: z.string(), route: z.string().nullable(), ...walk });
export type Ferry = z.infer<typeof ferrySchema>;

export const createdListingSchema = z.object({ id: z.string(), sampleCleared: z.boolean() });

export const listingEventSchema = z.object({
  date: z.string(),
  rent: z.number().nullable(),
  status: z.enum(STATUSES).nullable(),
  publication: z.enum(['published', 'withdrawn']),
});
export type ListingEvent = z.infer<typeof listingEventSchema>;
