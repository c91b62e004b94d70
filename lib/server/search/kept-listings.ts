// Searches rarely repeat, but the listings that they find do. Each search asks the database which listings match and
// whether the catalogue has changed, so a kept listing is never stale, on any number of instances.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Listing } from '#lib/domain/listings/listing';
import type { ListingPage } from '#lib/domain/search/results';
import { anonClient } from '#lib/gateways/supabase/clients';
import type { Json } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { listingsSchema, toPage } from '#lib/server/listings/listing-row';

type Query = { filters: Json; sort: string; skip: number; take: number; paid_filters?: Json };
type Shelf = { version: string; listings: LRUCache<string, Listing> };

/** Of JSON, which is about 4,000 listings. */
const MOST_CHARACTERS = 8_000_000;
const NO_VERSION = '';

const counted = z.object({ total: z.number(), version: z.string(), promoted: z.array(z.string()) });
const wholeResult = counted.extend({ listings: listingsSchema });
const searchResult = z.union([counted.extend({ ids: z.array(z.string()) }), wholeResult]);
const missingResult = listingsSchema.nullable();

// On globalThis, since each route has its own copy of this module.
const holder = globalThis as { keptListings?: Shelf };

/** A request that is under way holds on to its own shelf, so listings of two versions never meet. */
function shelfOf(version: string): Shelf {
  if (holder.keptListings?.version === version) return holder.keptListings;
  const sizeCalculation = (listing: Listing) => JSON.stringify(listing).length;
  return (holder.keptListings = { version, listings: new LRUCache({ maxSize: MOST_CHARACTERS, sizeCalculation }) });
}

function keepPage(found: z.infer<typeof wholeResult>): ListingPage {
  const shelf = shelfOf(found.version);
  for (const listing of found.listings) shelf.listings.set(listing.id, listing);
  return toPage(found);
}

/** Null if the catalogue changed before the missing ones were read. */
async function listingsWith(ids: string[], { version, listings }: Shelf) {
  const page = new Map(ids.map((id) => [id, listings.get(id)]));
  const missing = ids.filter((id) => !page.get(id));
  if (missing.length > 0) {
    const asked = anonClient().rpc('listings_of_version', { listing_ids: missing, kept_version: version });
    for (const listing of (await resultOf(asked, missingResult)) ?? []) {
      listings.set(listing.id, listing);
      page.set(listing.id, listing);
    }
  }
  const found = [...page.values()];
  return found.every((listing) => listing !== undefined) ? found : null;
}

/** Its listings are shared between requests. Copy one to change it. */
export async function pageOfListings(query: Query): Promise<ListingPage> {
  const search = (version: string) => anonClient().rpc('search_listings', { ...query, kept_version: version });
  const shelf = holder.keptListings ?? shelfOf(NO_VERSION);
  const found = await resultOf(search(shelf.version), searchResult);
  if ('listings' in found) return keepPage(found);
  const listings = await listingsWith(found.ids, shelf);
  return listings ? toPage({ ...found, listings }) : keepPage(await resultOf(search(NO_VERSION), wholeResult));
}
