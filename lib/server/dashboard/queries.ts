import { headers } from 'next/headers';
import { newYorkDate } from '#lib/domain/calendar';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { periodOf } from '#lib/domain/dashboard/funnel';
import { funnelCountsSchema, taskCountsSchema } from '#lib/domain/dashboard/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { isAddressHidden } from '#lib/server/http/visitor';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';

export async function getDashboard(days: string | null) {
  const { database } = await requireAdmin();
  const period = periodOf(days, newYorkDate(new Date()));
  const [tasks, funnel] = await Promise.all([
    resultOf(database.rpc('count_tasks', { stale_days: STALE_AFTER_DAYS }), taskCountsSchema),
    resultOf(database.rpc('lead_funnel', { first_day: period.firstDay }), funnelCountsSchema),
  ]);
  const warnings = { mailWaitsUntil: await mailWaitsUntil(), isAddressHidden: isAddressHidden(await headers()) };
  return { period, tasks, funnel, warnings };
}
