import { z } from 'zod';

/** Every asking of one question. */
export const unknownQuestionSchema = z.object({
  id: z.string(),
  question: z.string(),
  times: z.number(),
  askedAt: z.string(),
});
export type UnknownQuestion = z.infer<typeof unknownQuestionSchema>;
