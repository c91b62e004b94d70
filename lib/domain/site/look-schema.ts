import { z } from 'zod';
import { LIMITS } from './look-limits';

const file = z.string().regex(/^[0-9a-f]{32}$/);
const side = z.int().positive();
const words = (max: number) => z.string().trim().min(1).max(max).optional();
export const timeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

/** `ground` is the theme whose paper a transparent logo needs behind it, since it would not show on the other. */
export const pictureSchema = z.object({
  file,
  width: side,
  height: side,
  ground: z.enum(['light', 'dark']).optional(),
});
export type Picture = z.infer<typeof pictureSchema>;

/** What the owner has chosen for a brand. Whatever is absent follows its default. */
export const lookSchema = z.object({
  accent: z
    .string()
    .regex(/^#[0-9a-f]{6}$/, 'must be like #1f5a8c')
    .optional(),
  logo: pictureSchema.optional(),
  icon: pictureSchema.optional(),
  picture: pictureSchema.optional(),
  headline: words(LIMITS.headline),
  ending: words(LIMITS.ending),
  intro: words(LIMITS.intro),
  hours: z
    .array(z.tuple([timeSchema, timeSchema]).nullable())
    .length(7)
    .optional(),
});
export type Look = z.infer<typeof lookSchema>;
