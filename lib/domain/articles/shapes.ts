import { z } from 'zod';

export const kindSchema = z.enum(['article', 'tip'], 'Choose an article or a tip.');
export const addressSchema = z.object({ kind: kindSchema, slug: z.string() });

export const tagCountSchema = z.object({ name: z.string(), count: z.number() });
export type TagCount = z.infer<typeof tagCountSchema>;

export const tagPreviewSchema = z.object({
  total: z.number(),
  /** Articles that are left out, since they have as many tags as they may. */
  fullCount: z.number(),
  fingerprint: z.string(),
  changes: z.array(
    z.object({ id: z.string(), title: z.string(), before: z.array(z.string()), after: z.array(z.string()) }),
  ),
});
export type TagPreview = z.infer<typeof tagPreviewSchema>;
