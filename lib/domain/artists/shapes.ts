import { z } from 'zod';
import { photoSchema } from '#lib/domain/photos/shapes';
import { keysOf } from '#lib/domain/shapes';
import { DISCIPLINES } from './artist';
import { ARTIST_STATUSES } from './review';

export const workSchema = photoSchema.extend({ caption: z.string() });
export type Work = z.infer<typeof workSchema>;

export const artistSchema = z.object({
  slug: z.string(),
  name: z.string(),
  discipline: keysOf(DISCIPLINES),
  neighborhoodSlug: z.string().nullable(),
  bio: z.string(),
  website: z.string().nullable(),
  portfolio: z.array(workSchema),
  isSample: z.boolean(),
});
export type Artist = z.infer<typeof artistSchema>;

export const artistContactSchema = z.object({ email: z.string(), phone: z.string().nullable() });
export type ArtistContact = z.infer<typeof artistContactSchema>;

/** An upload has its private original in `held`, and a photo only while it is published. A drawing has no original. */
export const storedWorkSchema = photoSchema.partial().extend({ caption: z.string(), held: z.string().optional() });
export type StoredWork = z.infer<typeof storedWorkSchema>;

export const reviewedArtistSchema = artistSchema.omit({ slug: true, portfolio: true }).extend({
  id: z.string(),
  slug: z.string().nullable(),
  status: keysOf(ARTIST_STATUSES),
  portfolio: z.array(storedWorkSchema),
  version: z.number(),
  createdAt: z.string(),
  contact: artistContactSchema.extend({ isPublic: z.boolean(), brand: z.string() }).nullable(),
});
export type ReviewedArtist = z.infer<typeof reviewedArtistSchema>;

export const artistEntrySchema = reviewedArtistSchema
  .pick({ name: true, id: true, createdAt: true, discipline: true, neighborhoodSlug: true, isSample: true })
  .extend({ email: z.string().nullable(), cover: storedWorkSchema.nullable() });
export type ArtistEntry = z.infer<typeof artistEntrySchema>;
