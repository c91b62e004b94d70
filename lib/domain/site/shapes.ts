import { z } from 'zod';

export const catalogueSchema = z.object({
  isSample: z.boolean(),
  listingCount: z.number(),
  hasOffices: z.boolean(),
  buildingCount: z.number(),
  /** The boroughs and areas that have a public listing. */
  boroughs: z.array(z.string()),
  areas: z.array(z.string()),
  updatedAt: z.string().nullable(),
});
export type Catalogue = z.infer<typeof catalogueSchema>;

/** Each a slug, and when its page last changed. */
export const sitemapEntriesSchema = z.array(z.tuple([z.string(), z.string()]));
