import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { count, dateText, plural } from '#lib/domain/format';
import { BULK_OPERATIONS, MAX_BULK_LISTINGS, readListFilters } from '#lib/domain/listings/list-filters';
import { editListingPath, LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { readPinEnd } from '#lib/domain/listings/read-listing-form';
import { STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import type { Json } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { isMember, type Actor } from '#lib/server/landlords/current-member';
import { changeOwnSpaces } from '#lib/server/spaces/change-own-spaces';
import { findListingToEdit } from './admin-queries';

const OPERATIONS = ['restore', ...(Object.keys(BULK_OPERATIONS) as (keyof typeof BULK_OPERATIONS)[])] as const;
const requestSchema = z.object({
  operation: z.enum(OPERATIONS, 'Choose what to do with them.'),
  pinnedUntil: z.string().default(''),
});
/** A list's query string, to change all that it matches. */
const matchingSchema = z.object({ matching: z.string().optional() });

async function chosenIds(actor: Actor, form: FormData, matching?: string) {
  const filters = readListFilters(new URLSearchParams(matching));
  const ids =
    matching === undefined
      ? parseInput(z.array(z.guid()), form.getAll('id'))
      : await resultOf(
          actor.database.rpc('admin_listing_ids', { filters, take: MAX_BULK_LISTINGS + 1, as_member: isMember(actor) }),
        );
  if (ids.length === 0) throw new Refusal('Select a listing first.');
  if (ids.length > MAX_BULK_LISTINGS)
    throw new Refusal(`At most ${count(MAX_BULK_LISTINGS)} listings can be changed at once. Narrow the list first.`);
  return ids;
}

/** The query, and the words on either side of what it changed. */
function operationOn({ database }: Admin, listing_ids: string[], request: z.output<typeof requestSchema>) {
  const edit = (changes: Json, released: string[] = []) =>
    database.rpc('edit_listings', { listing_ids, changes, released });
  const { operation } = request;
  switch (operation) {
    case 'confirm':
      return { query: database.rpc('confirm_listings', { listing_ids }), verb: 'Confirmed' };
    case 'delete':
      return { query: database.rpc('delete_listings', { listing_ids }), verb: 'Deleted' };
    case 'restore':
      return { query: database.rpc('restore_listings', { listing_ids }), verb: 'Restored' };
    case 'feature':
      return { query: database.rpc('feature_listings', { listing_ids }), verb: 'Featured' };
    case 'unfeature':
      return { query: edit({ featured_level: 0 }), verb: 'Stopped featuring' };
    case 'unpin':
      return { query: edit({ pinned_until: null }), verb: 'Unpinned' };
    case 'pin': {
      const lastDay = readPinEnd(request.pinnedUntil, new Date());
      return { query: edit({ pinned_until: lastDay }), verb: 'Pinned', ending: ` through ${dateText(lastDay)}` };
    }
    case 'follow-sheet':
      return { query: edit({}, ['status', 'status_note']), verb: 'Went back to the sheet’s status for' };
    default: {
      const query = edit({ status: operation, status_note: null });
      return { query, verb: 'Marked', ending: ` as ${STATUS_LABELS[operation]}` };
    }
  }
}

async function changeAsAdmin(admin: Admin, ids: string[], fields: unknown) {
  const { query, ...words } = operationOn(admin, ids, parseInput(requestSchema, fields));
  return { changed: await resultOf(query), ...words };
}

/** Does one thing to the listings that a form names, whole or not at all. */
export async function changeListings(actor: Actor, fields: unknown, form: FormData): Promise<Done> {
  const ids = await chosenIds(actor, form, parseInput(matchingSchema, fields).matching);
  const {
    changed,
    verb,
    ending = '',
  } = await (isMember(actor) ? changeOwnSpaces(actor, ids, fields) : changeAsAdmin(actor, ids, fields));
  if (changed === 0)
    throw new Refusal('That applies to none of these listings. Reload the page to see them as they are.');

  const only = ids.length === 1 ? await findListingToEdit(actor, ids[0]) : null;
  return {
    done: `${verb} ${only ? titleOf(only) : plural(changed, 'listing')}${ending}.`,
    href: only ? editListingPath(only.id) : LISTINGS_PATH,
  };
}
