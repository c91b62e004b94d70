import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { duplicatePairSchema } from '#lib/domain/listings/admin-shapes';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { titleOf } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

const pairSchema = z.object({ one: z.guid(), other: z.guid() });

/** Keeps `one`. */
export async function mergeListings({ database }: Admin, fields: unknown): Promise<Done> {
  const { one, other } = parseInput(pairSchema, fields);
  const [kept, duplicate] = await resultOf(
    database.rpc('merge_listings', { kept_id: one, duplicate_id: other }),
    duplicatePairSchema.shape.listings,
  );
  return { done: `Merged ${titleOf(duplicate)} into ${titleOf(kept)}.`, href: editListingPath(one) };
}

export async function keepApart({ database }: Admin, fields: unknown): Promise<Done> {
  const { one, other } = parseInput(pairSchema, fields);
  const pair = one < other ? { first_id: one, second_id: other } : { first_id: other, second_id: one };
  await resultOf(database.from('distinct_listings').upsert(pair, { ignoreDuplicates: true }));
  return { done: 'Kept a suspected pair as two spaces.', href: editListingPath(one) };
}
