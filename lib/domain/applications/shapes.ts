import { z } from 'zod';

export const answersSchema = z.record(z.string(), z.string());

/** Encrypted, and never in the same row as the other answers. */
export const identityFieldSchema = z.enum(['ssn', 'dob', 'einNumber']);
export type IdentityField = z.infer<typeof identityFieldSchema>;
