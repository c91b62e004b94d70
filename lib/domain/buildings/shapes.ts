import { z } from 'zod';
import { photoSchema } from '#lib/domain/photos/shapes';
import { boroughSchema, neighborhoodSlugSchema } from '#lib/domain/places/shapes';
import { statedFactsSchema, storedLotSchema } from '#lib/domain/records/shapes';

/** Counts, rents and sizes are of its spaces that are available or coming soon. */
export const buildingSummarySchema = z.object({
  address: z.string(),
  neighborhood: z.string().nullable(),
  borough: boroughSchema,
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  neighborhoodSlug: neighborhoodSlugSchema,
  isSample: z.boolean(),
  postalCode: z.string().nullable(),
  slug: z.string(),
  /** These four are an admin's. */
  name: z.string().nullable(),
  description: z.string().nullable(),
  ownPhoto: photoSchema.nullable(),
  facts: statedFactsSchema,
  /** False once all its spaces are withdrawn. */
  isListed: z.boolean(),
  availableCount: z.number(),
  pastCount: z.number(),
  rents: z.tuple([z.number().nullable(), z.number().nullable()]),
  sizes: z.tuple([z.number().nullable(), z.number().nullable()]),
  photo: photoSchema.nullable(),
});
export type BuildingSummary = z.infer<typeof buildingSummarySchema>;

export const managedBuildingSchema = buildingSummarySchema.extend({
  id: z.string(),
  isActive: z.boolean(),
  hasPage: z.boolean(),
});
export type ManagedBuilding = z.infer<typeof managedBuildingSchema>;

/** The columns that imports and GeoSearch write too, so that an admin's value is kept as an edit. */
export const buildingPlaceSchema = z.object({
  address: z.string(),
  neighborhood: z.string().nullable(),
  neighborhood_slug: z.string().nullable(),
  postal_code: z.string().nullable(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  bbl: z.string().nullable(),
  bin: z.string().nullable(),
});
export type BuildingPlace = z.infer<typeof buildingPlaceSchema>;

export const buildingToEditSchema = buildingPlaceSchema.extend({
  id: z.string(),
  key: z.string(),
  slug: z.string(),
  borough: boroughSchema,
  name: z.string().nullable(),
  description: z.string().nullable(),
  photo: photoSchema.nullable(),
  facts: statedFactsSchema,
  edits: buildingPlaceSchema.partial(),
  is_active: z.boolean(),
  is_sample: z.boolean(),
  edit_version: z.number(),
  lot: storedLotSchema.nullable(),
  hasPage: z.boolean(),
  listingCount: z.number(),
});
export type BuildingToEdit = z.infer<typeof buildingToEditSchema>;
