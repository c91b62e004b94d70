import { z } from 'zod';
import { MAX_SAVED_LISTINGS, toSavedListing } from '#lib/domain/listings/saved-listing';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerMinute } from '#lib/server/http/visitor';
import { currentListKey, withListKey } from './list-cookie';
import { toListing } from './listing-row';
import { listingRowSchema } from './row-schema';

const SYNCS_PER_MINUTE = 1200;

// An id that is not one of ours names no listing, and must not block the others.
const ids = z
  .array(z.string())
  .max(MAX_SAVED_LISTINGS * 2)
  .default([])
  .transform((list) => list.filter((id) => z.guid().safeParse(id).success));
const changesSchema = z.object({ add: ids, remove: ids });
const savedResult = z.array(listingRowSchema.extend({ former_ids: z.array(z.string()) }));

/** Applies a browser's changes to the server's copy of its list, and returns that copy. */
export async function syncSavedListings(input: unknown, headers: Headers) {
  const { add, remove } = parseInput(changesSchema, input);
  // A visitor who has saved nothing gets no cookie.
  if (!(await currentListKey()) && add.length === 0) return [];
  await limitPerMinute(headers, 'saved-listings', SYNCS_PER_MINUTE);

  const changes = { added: add, removed: remove, max_items: MAX_SAVED_LISTINGS };
  const rows = await withListKey((list) =>
    resultOf(serviceClient().rpc('sync_saved_listings', { list, ...changes }), savedResult),
  );
  return rows.map((row) => ({
    ...toSavedListing(toListing(row)),
    ...(row.former_ids.length > 0 && { formerIds: row.former_ids }),
  }));
}
