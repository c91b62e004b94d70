import { newYorkDate } from '#lib/domain/calendar';
import { byName, PUBLIC_FIELDS, type PublicName, type Values } from '#lib/domain/listings/field-lists';
import type { Listing } from '#lib/domain/listings/listing';
import { valueIn } from '#lib/domain/listings/listing-data';
import type { Contact } from '#lib/domain/listings/space';
import { transitNear } from '#lib/domain/transit/nearby';
import type { Row } from '#lib/gateways/supabase/database-types';

/** What private.listings_json gives. */
export type ListingRow = Omit<Row<'listings'>, 'search_text'> & { contact: Contact | null };

export type PlaceColumns = Pick<ListingRow, 'map_latitude' | 'map_longitude' | 'is_approximate' | 'subway' | 'ferry'>;

/** The row holds only what an operator typed. The rest follows from the position, so it is never out of date. */
export function transitOf({ map_latitude: latitude, map_longitude: longitude, ...row }: PlaceColumns) {
  return transitNear(latitude === null || longitude === null ? null : { latitude, longitude }, {
    isApproximate: row.is_approximate,
    subway: row.subway as Listing['subway'],
    ferry: row.ferry as Listing['ferry'],
  });
}

export function toListing(row: ListingRow): Listing {
  return Object.assign(
    byName<Values<PublicName>>(PUBLIC_FIELDS, (field) => valueIn(row, field)),
    transitOf(row),
    {
      id: row.id,
      slug: row.slug,
      buildingId: row.building_id,
      mapLatitude: row.map_latitude,
      mapLongitude: row.map_longitude,
      isApproximate: row.is_approximate,
      commute: null,
      rent: row.rent,
      rentPerSqFt: row.rent_per_sq_ft,
      photos: row.photos as Listing['photos'],
      floorPlan: row.floor_plan as Listing['floorPlan'],
      includeInComps: row.include_in_comps,
      pinnedUntil: row.pinned_until,
      firstSeen: newYorkDate(new Date(row.submitted_at)),
      updatedAt: row.updated_at,
      isWithdrawn: row.publication === 'withdrawn',
      isSample: row.is_sample,
    },
  );
}
