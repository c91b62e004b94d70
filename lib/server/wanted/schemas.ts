import { wantedSchemas } from '#lib/domain/wanted/shapes';
import { toListing } from '#lib/server/listings/listing-row';
import { listingRowSchema } from '#lib/server/listings/row-schema';

export const WANTED = wantedSchemas(listingRowSchema.transform(toListing));
