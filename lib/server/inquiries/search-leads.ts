import { z } from 'zod';
import { LEAD_STATUSES } from '#lib/domain/inquiries/lead';
import type { LeadFilters } from '#lib/domain/inquiries/lead-filters';
import { keysOf } from '#lib/domain/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { wordPatterns } from '#lib/gateways/supabase/containing';
import { resultOf } from '#lib/gateways/supabase/result';
import { toLead } from './inquiry-row';

type Slice = { take: number; skip?: number; after_id?: string; after_time?: string };

const scopeOf = ({ q, kind, from, to }: LeadFilters) => ({
  patterns: wordPatterns(q),
  of_kind: kind,
  first_day: from,
  last_day: to,
});

export async function searchLeads(database: Client, filters: LeadFilters, slice: Slice) {
  const search = { ...scopeOf(filters), of_status: filters.status, ...slice };
  return (await resultOf(database.rpc('search_leads', search))).map(toLead);
}

/** How many match in each status. 'all' leaves out spam. */
export async function countLeads(database: Client, filters: LeadFilters) {
  const counts = await resultOf(
    database.rpc('count_leads', scopeOf(filters)),
    z.partialRecord(keysOf(LEAD_STATUSES), z.number()),
  );
  return { ...counts, all: Object.values(counts).reduce((sum, count) => sum + count, 0) - (counts.spam ?? 0) };
}
