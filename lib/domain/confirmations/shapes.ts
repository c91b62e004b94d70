import { z } from 'zod';
import { askedListingSchema } from '#lib/domain/inquiries/shapes';
import { STATUSES } from '#lib/domain/listings/space';

/** Only a person confirms a space. `changedOn` is when a source last said something new, which is not the same. */
export const freshnessSchema = z.object({
  confirmedOn: z.string().nullable(),
  confirmedBy: z.enum(['contact', 'team', 'landlord']).nullable(),
  changedOn: z.string().nullable(),
});
export type Freshness = z.infer<typeof freshnessSchema>;

/** A space on the market, with what an admin needs to find out whether it still is. */
export const spaceToCheckSchema = z.object({
  slug: z.string(),
  id: z.string(),
  address: z.string(),
  unit: z.string().nullable(),
  floor: z.string().nullable(),
  isSample: z.boolean(),
  status: z.enum(STATUSES),
  freshness: freshnessSchema,
  contact: z
    .object({ name: z.string().nullable(), phone: z.string().nullable(), email: z.string().nullable() })
    .nullable(),
  reportCount: z.number(),
  reports: z.array(z.object({ id: z.string(), note: z.string().nullable(), at: z.string() })),
});
export type SpaceToCheck = z.infer<typeof spaceToCheckSchema>;

export const contactSpaceSchema = askedListingSchema.extend({
  freshness: freshnessSchema,
  views: z.number(),
  saves: z.number(),
  inquiries: z.number(),
  emailPresses: z.number(),
});
export type ContactSpace = z.infer<typeof contactSpaceSchema>;

export const contactSpacesSchema = z.object({
  email: z.string(),
  askedOn: z.string(),
  isStopped: z.boolean(),
  /** Set while the site's record of views is shorter than the period. */
  viewsBeginOn: z.string().nullable(),
  total: z.number(),
  onMarket: z.number(),
  spaces: z.array(contactSpaceSchema),
});
export type ContactSpaces = z.infer<typeof contactSpacesSchema>;
