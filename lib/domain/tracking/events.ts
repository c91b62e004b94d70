import { z } from 'zod';

const path = z
  .string()
  .max(500)
  .regex(/^\/[!-~]*$/);

export const presenceSchema = z.object({ userId: z.guid(), page: path });

export const emailClickSchema = z.object({
  listingId: z.guid(),
  referrer: z
    .string()
    .max(500)
    .regex(/^[!-~]*$/)
    .nullish(),
});

export const searchEventSchema = z.object({
  /** Sent again, with the same id, when the visitor opens a result. */
  id: z.guid(),
  sessionId: z.guid(),
  /** The words as typed, before they became filters. */
  searchQuery: z
    .string()
    .max(500)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u)
    .nullish(),
  /** The filters, as a URL's query. */
  filters: z.string().max(4000),
  searchDurationMs: z.int().min(0).max(86_400_000),
  resultsCount: z.int().min(0).max(100_000_000),
  userClickedProperties: z.array(z.guid()).max(100),
});
