import { z } from 'zod';

/** With no `text`, the page went back to its default on that day. */
export const storedTextSchema = z.object({ text: z.string().optional(), changedOn: z.iso.date() });
export type StoredText = z.infer<typeof storedTextSchema>;
