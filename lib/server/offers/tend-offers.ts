import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSiteSettings } from '#lib/server/site/site-settings';

export async function tendOffers() {
  const { application_retention_days } = await readSiteSettings();
  await resultOf(serviceClient().rpc('tend_offers', { retention_days: application_retention_days }));
}
