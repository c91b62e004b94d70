import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { requireAdmin } from '#lib/server/admin/session';
import { searchListings } from '#lib/server/search/search-listings';

const PAGE_SIZE = 25;
const INCLUDED = { include: true, exclude: false, default: undefined };
const DONE = {
  include: 'Used as a comparable',
  exclude: 'Left out of comparables',
  default: 'Comparables choice reset',
};

const choiceSchema = z.object({
  choice: z.enum(['include', 'exclude', 'default']),
  /** One listing, or every listing that `q` finds. */
  target: z.union([z.guid(), z.literal('all')]),
  q: z.string().max(MAX_QUERY_LENGTH).default(''),
});

/** A page of listings, each with whether an admin has set its includeInComps. */
export async function getComparableChoices(q: string, page: number) {
  const { database } = await requireAdmin();
  const { total, listings } = await searchListings({ q: q || undefined, sort: 'newest', page, pageSize: PAGE_SIZE });
  const ids = listings.map(({ id }) => id);
  const overrides = await resultOf(
    database.from('listing_overrides').select('listing_id').eq('field', 'include_in_comps').in('listing_id', ids),
  );
  const rows = listings.map((listing) => ({
    listing,
    isSet: overrides.some(({ listing_id }) => listing_id === listing.id),
  }));
  return { rows, total, page, pageSize: PAGE_SIZE };
}

export async function chooseComparables({ database }: Admin, input: unknown) {
  const { choice, target, q } = parseInput(choiceSchema, input);
  const listings = target === 'all' ? { filters: q ? { q } : {} } : { only_id: target };
  // Each call switches a batch, so that others who write listings get their turn.
  const switchSome = () => resultOf(database.rpc('set_include_in_comps', { included: INCLUDED[choice], ...listings }));
  if (!(await switchSome())) throw new Refusal('That changes no listing. Reload the page to see them as they are.');
  while (await switchSome());
  if (target === 'all')
    return { done: `${DONE[choice]}: every listing${q && ` found by “${q}”`}.`, href: '/admin/comparables' };
  return { done: `${DONE[choice]}: one listing.`, href: `/admin/listing-management/${target}` };
}
