import { headers } from 'next/headers';
import { newYorkDate } from '#lib/domain/calendar';
import { STALE_AFTER_DAYS } from '#lib/domain/confirmations/freshness';
import { periodOf } from '#lib/domain/dashboard/funnel';
import { funnelCountsSchema, taskCountsSchema } from '#lib/domain/dashboard/shapes';
import { sortTasks } from '#lib/domain/dashboard/tasks';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { readWaitingConversations } from '#lib/server/conversations/read-conversations';
import { isAddressHidden } from '#lib/server/http/visitor';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { countFailedMail } from '#lib/server/mail/read-outbox';
import { readToday } from '#lib/server/tours/read-tours';
import { readFirstItems } from './first-items';
import { readSiteTasks } from './site-tasks';

const TENANTS_SHOWN = 5;

export async function getDashboard(days: string | null) {
  const admin = await requireAdmin();
  const { database } = admin;
  const period = periodOf(days, newYorkDate(new Date()));
  const [tasks, funnel, waiting, agenda, failedMail, siteTasks] = await Promise.all([
    resultOf(database.rpc('count_tasks', { stale_days: STALE_AFTER_DAYS }), taskCountsSchema),
    resultOf(database.rpc('lead_funnel', { first_day: period.firstDay }), funnelCountsSchema),
    readWaitingConversations(admin, { take: TENANTS_SHOWN }),
    readToday(admin),
    countFailedMail(database),
    readSiteTasks(database),
  ]);
  const work = sortTasks(tasks, await readFirstItems(database, tasks), failedMail, siteTasks);
  const warnings = { mailWaitsUntil: await mailWaitsUntil(), isAddressHidden: isAddressHidden(await headers()) };
  return { period, work, waiting, agenda, funnel, warnings };
}
