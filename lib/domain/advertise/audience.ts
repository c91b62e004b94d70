import { z } from 'zod';

export const AUDIENCE_DAYS = 30;
/** Fewer may be little more than the owner and their friends. */
export const FEWEST_VISITS = 250;

/** `firstDay` is later than was asked where the record of views is younger. */
export const audienceSchema = z.object({
  visits: z.number(),
  views: z.number(),
  inquiries: z.number(),
  firstDay: z.string(),
});
export type Audience = z.infer<typeof audienceSchema> & { lastDay: string };
