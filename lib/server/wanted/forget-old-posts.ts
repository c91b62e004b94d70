import { DAYS_TO_CONFIRM } from '#lib/domain/alerts/subscription';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSiteSettings } from '#lib/server/site/site-settings';

/** The privacy page states these periods. */
export async function forgetOldPosts() {
  const { application_retention_days: retention_days } = await readSiteSettings();
  await resultOf(serviceClient().rpc('forget_old_posts', { days_to_confirm: DAYS_TO_CONFIRM, retention_days }));
}
