import type { ComparisonRequest } from '#lib/domain/comparison/read-comparison';
import { compareSpace } from '#lib/domain/comparison/measures';
import { Refusal } from '#lib/domain/refusal';
import { storedShortlistSchema } from '#lib/domain/shortlists/shapes';
import { byFavor, presentShortlist, type Shortlist } from '#lib/domain/shortlists/shortlist';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findStandings } from '#lib/server/comparables/queries';
import { findSharedListings } from '#lib/server/comparison/queries';
import { shortIds } from '#lib/domain/comparison/share-link';
import { listingsSchema } from '#lib/server/listings/listing-row';
import type { Access } from './access';

const resultSchema = storedShortlistSchema.extend({ listings: listingsSchema }).nullable();

export async function readShortlist({ list }: Pick<Access, 'list'>) {
  const found = await resultOf(serviceClient().rpc('read_shortlist', { list }), resultSchema);
  if (!found) throw new Refusal('This shortlist has been deleted.', { status: 404 });
  const { listings, ...stored } = found;
  return presentShortlist(stored, listings);
}

export const stampOf = ({ list }: Access) => resultOf(serviceClient().rpc('shortlist_stamp', { list }));

/** The spaces that have a page, the best liked first. */
export async function compareShortlist({ spaces }: Shortlist, { assumptions }: Pick<ComparisonRequest, 'assumptions'>) {
  const listings = byFavor(spaces).flatMap(({ listing }) => listing ?? []);
  const standings = await findStandings(listings);
  return listings.map((listing, index) => compareSpace(listing, standings[index] ?? null, assumptions));
}

/** What is on this browser's My List and has never been on the shortlist. */
export async function savedElsewhere({ browser }: Access, { spaces, removed }: Shortlist) {
  if (!browser) return [];
  const saved = await resultOf(
    serviceClient().from('saved_listings').select('listing_id').eq('list_key', browser).order('updated_at'),
  );
  const listings = await findSharedListings({ shortIds: saved.map(({ listing_id }) => shortIds([listing_id])) });
  return listings.filter(({ id }) => ![...spaces, ...removed].some(({ listingId }) => listingId === id));
}
