import { SIZE_EDGES } from '#lib/domain/analytics/demand';
import type { Period } from '#lib/domain/analytics/period';
import { searchReportSchema, visitorsOnlineSchema } from '#lib/domain/analytics/shapes';
import type { Client } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

const SEARCHES_LISTED = 20;
const PAGES_LISTED = 100;

export async function readSearchReport(database: Client, { from, to }: Period) {
  const query = { first_day: from, last_day: to, size_edges: SIZE_EDGES, take: SEARCHES_LISTED };
  return resultOf(database.rpc('search_analytics', query), searchReportSchema);
}

export const readVisitorsOnline = async (database: Client) =>
  resultOf(database.rpc('visitors_online', { take: PAGES_LISTED }), visitorsOnlineSchema);
