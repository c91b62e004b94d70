import { z } from 'zod';

export const ratesBySizeSchema = z.record(z.string(), z.object({ sampleSize: z.number(), medianRate: z.number() }));
export type RatesBySize = z.infer<typeof ratesBySizeSchema>;
