import { z } from 'zod';
import { photoSchema } from '#lib/domain/photos/shapes';
import { contactSchema, ferrySchema, subwaySchema } from '#lib/domain/listings/shapes';
import { rowSchemas } from '#lib/gateways/supabase/row-schemas';

/** What private.listings_json gives. A new column is in it as soon as the types are generated. */
export const listingRowSchema = rowSchemas
  .listings()
  .omit({ search_text: true })
  .extend({
    contact: contactSchema.nullable(),
    photos: z.array(photoSchema),
    floor_plan: photoSchema.nullable(),
    subway: subwaySchema.nullable(),
    ferry: ferrySchema.nullable(),
  });

export const listingPageSchema = z.object({ total: z.number(), listings: z.array(listingRowSchema) });

export const placeSchema = listingRowSchema.pick({
  map_latitude: true,
  map_longitude: true,
  is_approximate: true,
  subway: true,
  ferry: true,
});
