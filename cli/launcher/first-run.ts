import { loadSample } from '#cli/sample/load-sample';
import { isLoopback, settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** Seeds once. A sample that was cleared by hand stays cleared, unless SAMPLE_DATA=1 asks for it again. */
export async function seedWhenEmpty(report: (step: string) => void) {
  const { SAMPLE_DATA, SUPABASE_EMBEDDED, SITE_URL } = settings();
  if (!(SAMPLE_DATA ?? (SUPABASE_EMBEDDED && isLoopback(SITE_URL)))) return;

  const database = serviceClient();
  const earlier = SAMPLE_DATA
    ? await resultOf(database.from('listings').select('id').limit(1))
    : await resultOf(database.from('import_runs').select('id').eq('state', 'published').limit(1));
  if (earlier.length > 0 || (await resultOf(database.rpc('has_real_market_data')))) return;
  report('Adding the sample catalogue');
  await loadSample(new Date());
}
