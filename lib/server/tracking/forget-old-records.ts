import { EVENTS_KEPT_DAYS, LISTS_KEPT_DAYS, VISITS_KEPT_DAYS } from '#lib/domain/tracking/retention';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** The privacy page states these periods. */
export async function forgetOldRecords() {
  await resultOf(serviceClient().rpc('forget_old_visits', { kept_days: VISITS_KEPT_DAYS }));
  await resultOf(serviceClient().rpc('forget_old_events', { kept_days: EVENTS_KEPT_DAYS }));
  await resultOf(serviceClient().rpc('forget_old_lists', { kept_days: LISTS_KEPT_DAYS }));
}
