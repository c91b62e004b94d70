import { foundSchema, groupsOf, phoneDigitsIn, slugIn } from '#lib/domain/dashboard/find';
import { wordPatterns } from '#lib/gateways/supabase/containing';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

/** How many of each kind. */
const TAKE = { box: 4, page: 20 };

export async function findAtDesk({ database }: Pick<Admin, 'database'>, query: string, shownIn: keyof typeof TAKE) {
  const patterns = wordPatterns(query);
  if (patterns.length === 0) return [];
  const take = TAKE[shownIn];
  const request = { query, patterns, digits: phoneDigitsIn(query), slug: slugIn(query), take: take + 1 };
  return groupsOf(query, await resultOf(database.rpc('find_at_desk', request), foundSchema), take);
}
