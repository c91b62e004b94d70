import { z } from 'zod';
import { factsSchema, statementSchema } from '#lib/domain/facts/shapes';
import { contactSchema, ferrySchema, subwaySchema } from '#lib/domain/listings/shapes';
import { photoSchema } from '#lib/domain/photos/shapes';
import { boroughSchema, neighborhoodSlugSchema } from '#lib/domain/places/shapes';
import { rowSchemas } from '#lib/gateways/supabase/database-types';

/** What private.listings_json gives. A new column is in it as soon as the types are generated. */
export const listingRowSchema = rowSchemas
  .listings()
  .omit({ search_text: true })
  .extend({
    borough: boroughSchema,
    neighborhood_slug: neighborhoodSlugSchema,
    contact: contactSchema.nullable(),
    back_on: z.string().nullable(),
    stated_facts: z.record(z.string(), statementSchema),
    text_facts: factsSchema.nullable(),
    facts: factsSchema,
    photos: z.array(photoSchema),
    floor_plan: photoSchema.nullable(),
    subway: subwaySchema.nullable(),
    ferry: ferrySchema.nullable(),
  });
export type ListingRow = z.infer<typeof listingRowSchema>;

export const placeSchema = listingRowSchema.pick({
  map_latitude: true,
  map_longitude: true,
  is_approximate: true,
  subway: true,
  ferry: true,
});
export type PlaceColumns = z.infer<typeof placeSchema>;
