import { z } from 'zod';
import { keysOf } from '#lib/domain/shapes';
import { storedFilters } from './read-alert';
import { MAILS_A_DAY } from './subscription';

const alertSchema = z
  .object({ id: z.string(), isDigest: z.boolean(), query: z.string(), confirmedAt: z.string().nullable() })
  .transform(({ query, ...alert }) => ({ ...alert, filters: storedFilters(query) }));
export type Alert = z.infer<typeof alertSchema>;

export const readerSchema = z.object({ id: z.string(), email: z.string(), brand: z.string() });
export type Reader = z.infer<typeof readerSchema>;

export const subscriberSchema = readerSchema.extend({
  pace: keysOf(MAILS_A_DAY),
  /** The mail server refused the address for good. */
  isPaused: z.boolean(),
  confirmedAt: z.string().nullable(),
  createdAt: z.string(),
  alerts: z.array(alertSchema),
});
export type Subscriber = z.infer<typeof subscriberSchema>;
