import { z } from 'zod';

const median = z.number().nullable();

/** A row for each borough that has spaces, and one with no borough for the whole city. */
export const workFiguresSchema = z.array(
  z.object({
    borough: z.string().nullable(),
    count: z.number(),
    changedAt: z.string().nullable(),
    sampleSize: z.number(),
    medianRent: median,
    medianRate: median,
    medianSize: median,
  }),
);
export type WorkFigures = z.infer<typeof workFiguresSchema>;
