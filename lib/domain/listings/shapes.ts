import { z } from 'zod';

export const contactSchema = z.object({
  name: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  role: z.string().nullable(),
  company: z.string().nullable(),
});

const walk = { walkingMinutes: z.number().nullable(), distance: z.string().nullable() };
export const stationSchema = z.object({ station: z.string(), lines: z.array(z.string()), ...walk });
export const subwaySchema = stationSchema.extend({ alternativeStations: z.array(stationSchema) });
export const ferrySchema = z.object({ route: z.string().nullable(), dock: z.string(), ...walk });

export const createdListingSchema = z.object({ id: z.string(), sampleCleared: z.boolean() });
