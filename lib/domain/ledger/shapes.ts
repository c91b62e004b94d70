import { z } from 'zod';

/** A payer's complaint to their bank. `status` is Stripe's own word, and `amount` is in cents. */
export const disputeSchema = z.object({
  id: z.string(),
  status: z.string(),
  amount: z.number(),
  reason: z.string(),
  dueAt: z.string().nullable(),
});
export type Dispute = z.infer<typeof disputeSchema>;
