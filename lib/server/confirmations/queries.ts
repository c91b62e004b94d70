import { z } from 'zod';
import { CHECK_LISTS } from '#lib/domain/confirmations/checks';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { spaceToCheckSchema } from '#lib/domain/confirmations/shapes';
import { keysOf } from '#lib/domain/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';

const PAGE_SIZE = 25;
const MAX_SEARCH = 200;

const viewSchema = z.object({
  list: keysOf(CHECK_LISTS).catch('reported'),
  source: z.guid().optional().catch(undefined),
  q: z
    .string()
    .max(MAX_SEARCH)
    .regex(/^\P{Cc}*$/u)
    .catch(''),
});

const checksResult = z.object({ total: z.number(), spaces: z.array(spaceToCheckSchema) });

export async function getChecks(query: URLSearchParams, page: number) {
  const { database } = await requireAdmin();
  const view = viewSchema.parse(Object.fromEntries(query));
  const [found, sources] = await Promise.all([
    resultOf(
      database.rpc('listing_checks', {
        list: view.list,
        source: view.source,
        query: view.q,
        stale_days: STALE_AFTER_DAYS,
        skip: (page - 1) * PAGE_SIZE,
        take: PAGE_SIZE,
      }),
      checksResult,
    ),
    resultOf(database.from('sources').select('id, name, asks_contacts').is('removed_at', null).order('name')),
  ]);
  return { ...found, view, sources, page, pageSize: PAGE_SIZE };
}
