import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { newYorkDate } from '#lib/domain/calendar';
import { FACT_FIELD_NAMES } from '#lib/domain/facts/fact-fields';
import { readTextFacts } from '#lib/domain/facts/read-text';
import { resolveFacts, type Statements } from '#lib/domain/facts/resolve-facts';
import { byName, joinWords, PUBLIC_FIELDS, type PublicName, type Values } from '#lib/domain/listings/field-lists';
import type { Listing } from '#lib/domain/listings/listing';
import { valueIn } from '#lib/domain/listings/listing-data';
import type { ListingPage } from '#lib/domain/search/results';
import { transitNear, type Transit } from '#lib/domain/transit/nearby';
import { listingRowSchema, type ListingRow, type PlaceColumns } from './row-schema';

/** A building's spaces share a position, and finding its stations is most of the work of reading a row. */
const knownTransit = new LRUCache<string, Transit>({ max: 5000 });

/** The row holds only what an operator typed. The rest follows from the position, so it is never out of date. */
export function transitOf({ map_latitude: latitude, map_longitude: longitude, ...row }: PlaceColumns) {
  const { is_approximate: isApproximate, subway, ferry } = row;
  const key = JSON.stringify([latitude, longitude, isApproximate, subway, ferry]);
  const position = latitude === null || longitude === null ? null : { latitude, longitude };
  const transit = knownTransit.get(key) ?? transitNear(position, { isApproximate, subway, ferry });
  knownTransit.set(key, transit);
  return transit;
}

const FACT_COLUMNS = FACT_FIELD_NAMES.map((name) => [name, joinWords(name, '_')] as const);

/** A listing whose text waits to be read for searches already shows its facts. */
function factsIn(row: ListingRow) {
  const statements: Statements = {};
  for (const [name, column] of FACT_COLUMNS) if (row.stated_facts[column]) statements[name] = row.stated_facts[column];
  return { statements, facts: row.text_facts ? row.facts : resolveFacts(readTextFacts(row), statements) };
}

export function toListing(row: ListingRow): Listing {
  return Object.assign(
    byName<Values<PublicName>>(PUBLIC_FIELDS, (field) => valueIn(row, field)),
    { ...transitOf(row), ...factsIn(row) },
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
      photos: row.photos,
      floorPlan: row.floor_plan,
      includeInComps: row.include_in_comps,
      firstSeen: newYorkDate(new Date(row.submitted_at)),
      onMarketSince: [row.date_listed, row.back_on].sort().findLast(Boolean) ?? null,
      // The sample's listings each have a first day of their own.
      isFromFirstImport: row.is_from_first_import && !row.is_sample,
      updatedAt: row.updated_at,
      isWithdrawn: row.publication === 'withdrawn',
      isSample: row.is_sample,
    },
  );
}

export const listingsSchema = z.array(listingRowSchema).transform((rows) => rows.map(toListing));

type Found = { total: number; listings: Listing[]; promoted?: string[] };

/** Marks the listings that a search promotes, on copies, since other searches share them. */
export const toPage = ({ total, listings, promoted = [] }: Found): ListingPage => ({
  total,
  listings: listings.map((listing) => (promoted.includes(listing.id) ? { ...listing, isPromoted: true } : listing)),
});

export const listingPageSchema = z
  .object({ total: z.number(), listings: listingsSchema, promoted: z.array(z.string()).optional() })
  .transform(toPage);
