import { z } from 'zod';
import { figuresSchema } from '#lib/domain/figures/shapes';

/** What private.obstacle_to finds. */
const obstacleSchema = z.enum(['leased', 'withdrawn', 'merged', 'moved', 'transferred']);
export type Obstacle = z.infer<typeof obstacleSchema>;
export type Reason = Obstacle | 'ran' | 'refunded' | 'disputed' | 'stopped' | 'full' | 'doubled';

export const offerSchema = z.object({
  area: z.string().nullable(),
  obstacle: obstacleSchema.nullable(),
  currentId: z.string().nullable(),
  takenUntil: z.array(z.string().nullable()),
});
export type Offer = z.infer<typeof offerSchema>;

export const beginningSchema = z.union([
  z.object({ id: z.string() }),
  z.object({ refusal: obstacleSchema.or(z.enum(['full', 'too-many'])) }),
]);

export const broughtSchema = z.object({ during: figuresSchema, before: figuresSchema.nullable() });
export type Brought = z.infer<typeof broughtSchema>;
