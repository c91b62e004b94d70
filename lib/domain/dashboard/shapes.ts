import { z } from 'zod';
import { keysOf } from '#lib/domain/shapes';
import { TASKS } from './tasks';

export const funnelCountsSchema = z.object({
  won: z.number(),
  searched: z.number(),
  opened: z.number(),
  inquired: z.number(),
  inquiredOtherwise: z.number(),
  earlierSearches: z.number(),
  views: z.number(),
  emailPresses: z.number(),
  leads: z.number(),
});
export type FunnelCounts = z.infer<typeof funnelCountsSchema>;

export const taskCountsSchema = z.record(keysOf(TASKS), z.number());
