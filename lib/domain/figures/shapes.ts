import { z } from 'zod';

export const figuresSchema = z.object({
  views: z.number(),
  saves: z.number(),
  inquiries: z.number(),
  tours: z.number(),
});
export type Figures = z.infer<typeof figuresSchema>;

export const dayFiguresSchema = figuresSchema.extend({ day: z.string() });
export type DayFigures = z.infer<typeof dayFiguresSchema>;

/** What a weekly mail says. It waits in a job, so a later release must still read it. */
export const weekSummarySchema = z.object({
  onMarket: z.number(),
  week: figuresSchema,
  weekBefore: figuresSchema,
  spaces: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      isSample: z.boolean(),
      isQuiet: z.boolean(),
      figures: figuresSchema,
      standing: z.object({ percentAbove: z.number(), count: z.number() }).nullable(),
      /** The commonest near miss, as a sentence. */
      miss: z.string().nullable(),
    }),
  ),
});
export type WeekSummary = z.infer<typeof weekSummarySchema>;
