import { z } from 'zod';

export const photoSchema = z.object({ file: z.string(), width: z.number(), height: z.number() });
export type Photo = z.infer<typeof photoSchema>;
