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

export const answersSchema = z.record(z.string(), z.string());

/** Encrypted, and never in the same row as the other answers. */
export const identityFieldSchema = z.enum(['ssn', 'dob', 'einNumber']);
export type IdentityField = z.infer<typeof identityFieldSchema>;
