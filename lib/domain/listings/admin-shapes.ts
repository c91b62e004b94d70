import { z } from 'zod';
import { photoSchema } from '#lib/domain/photos/shapes';
import { boroughSchema } from '#lib/domain/places/shapes';
import { keysOf } from '#lib/domain/shapes';
import { SPACE_FIELDS } from './field-lists';
import { kindOf } from './kinds';
import { LACKS } from './lacks';
import type { ListingData } from './listing-data';
import { STATUSES } from './space';

/** A row of the admin's list. */
export const managedListingSchema = z.object({
  id: z.string(),
  slug: z.string(),
  address: z.string(),
  unit: z.string().nullable(),
  floor: z.string().nullable(),
  neighborhood: z.string().nullable(),
  borough: boroughSchema,
  rent: z.number().nullable(),
  squareFeet: z.number().nullable(),
  status: z.enum(STATUSES).nullable(),
  pinnedUntil: z.string().nullable(),
  isSample: z.boolean(),
  firstSeen: z.string(),
  updatedAt: z.string(),
  publication: z.enum(['published', 'withdrawn', 'deleted', 'merged']),
  isFeatured: z.boolean(),
  photo: photoSchema.nullable(),
  photoCount: z.number(),
  version: z.number(),
  /** The rents as they were given, while one of them is held back as implausible. */
  heldRents: z.object({ monthly_rent: z.number(), reduced_rent: z.number().nullable() }).nullable(),
  isEdited: z.boolean(),
  confirmedOn: z.string().nullable(),
  /** The sources that list it now. */
  sources: z.array(z.string()),
  /** A landlord's change to it waits for review. */
  isInReview: z.boolean(),
  lacks: z.array(keysOf(LACKS)),
});
export type ManagedListing = z.infer<typeof managedListingSchema>;

/** A source's row, each value checked by its field's kind. */
const statedSchema: z.ZodType<Partial<ListingData>> = z.object(
  Object.fromEntries(
    SPACE_FIELDS.map((field) => [
      field.column,
      (field.name === 'featured' ? z.number() : kindOf(field).schema).optional(),
    ]),
  ),
);

/** How a picture's link has fared. With neither, it is still being fetched. */
export const pictureSchema = z.object({ photo: photoSchema.nullable(), failure: z.string().nullable() });
export type Picture = z.infer<typeof pictureSchema>;

export const listingToEditSchema = managedListingSchema.extend({
  /** When a space that is said to be coming soon turns available, or did. */
  dueOn: z.string().nullable(),
  /** Newest first. */
  rentChanges: z.array(
    z.object({ id: z.number(), date: z.string(), before: z.number(), after: z.number(), isCorrection: z.boolean() }),
  ),
  buildingId: z.string(),
  landlord: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** The source that `stated` comes from. Null when no sheet has ever listed the space. */
  sheet: z.string().nullable(),
  stated: statedSchema,
  overrides: z.record(
    z.string(),
    z.object({ value: z.unknown(), at: z.string(), by: z.string().nullable(), byLandlord: z.boolean() }),
  ),
  pictures: z.record(z.string(), pictureSchema),
  mergedInto: managedListingSchema.nullable(),
  duplicates: z.array(managedListingSchema),
});
export type ListingToEdit = z.infer<typeof listingToEditSchema>;

export const duplicatePairSchema = z.object({
  reason: z.enum(['suite', 'size', 'floor', 'address', 'chosen']),
  listings: z.tuple([managedListingSchema, managedListingSchema]),
});
export type DuplicatePair = z.infer<typeof duplicatePairSchema>;
