import { parcelSchema } from '#lib/domain/records/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

export const getListingParcel = cached('listing-parcel', ['records', 'listings'], async (listing: string) =>
  resultOf(anonClient().rpc('listing_parcel', { listing }), parcelSchema.nullable()),
);
