import { z } from 'zod';
import { duplicatePairSchema, listingToEditSchema, managedListingSchema } from '#lib/domain/listings/admin-shapes';
import { ADMIN_PAGE_SIZE, type ListFilters } from '#lib/domain/listings/list-filters';
import { untaggedName } from '#lib/domain/sheets/source-tag';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { isMember, type Actor } from '#lib/server/landlords/current-member';

export const PAIRS_PER_PAGE = 20;

const listResult = z.object({
  counts: z.record(z.string(), z.number()),
  listings: z.array(managedListingSchema),
  sources: z.array(z.object({ id: z.string(), name: z.string() })),
});
const duplicatesResult = z.object({ total: z.number(), pairs: z.array(duplicatePairSchema) });

export async function findManagedListings(actor: Actor, filters: ListFilters, page: number) {
  const paging = { skip: (page - 1) * ADMIN_PAGE_SIZE, take: ADMIN_PAGE_SIZE };
  const request = { filters, sort: filters.sort ?? '', ...paging, as_member: isMember(actor) };
  const found = await resultOf(actor.database.rpc('admin_listings', request), listResult);
  if (!isMember(actor)) return found;
  return {
    ...found,
    listings: found.listings.map((listing) => ({ ...listing, sources: listing.sources.map(untaggedName) })),
    sources: found.sources.map(({ id, name }) => ({ id, name: untaggedName(name) })),
  };
}

/** A member finds only their landlord's. */
export async function findListingToEdit(actor: Actor, id: unknown) {
  const wanted = z.guid().safeParse(id).data;
  if (!wanted) return null;
  const listing = await resultOf(
    actor.database.rpc('admin_listing', { wanted, as_member: isMember(actor) }),
    listingToEditSchema.nullable(),
  );
  if (!listing || !isMember(actor)) return listing;
  return {
    ...listing,
    sheet: listing.sheet && untaggedName(listing.sheet),
    sources: listing.sources.map(untaggedName),
  };
}

/** The suspected pairs, or the one that `chosen` names. */
export async function findDuplicates({ database }: Admin, page: number, chosen: string[] = []) {
  const pair = z.array(z.guid()).length(2).safeParse(chosen).data;
  const paging = { skip: (page - 1) * PAIRS_PER_PAGE, take: PAIRS_PER_PAGE };
  return await resultOf(database.rpc('duplicate_listings', { ...paging, chosen: pair }), duplicatesResult);
}
