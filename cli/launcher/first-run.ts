import { loadSample } from '#cli/sample/load-sample';
import { isLoopback, settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { addAdmin, listAdmins, randomPassword } from '#lib/server/admin/accounts';

const DEFAULT_ADMIN_EMAIL = 'admin@example.com';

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

/** Makes sure that someone can sign in, and says how. */
export async function ensureAdmin(): Promise<{ email: string; password: string }> {
  const { ADMIN_EMAIL, ADMIN_PASSWORD } = settings();
  const admins = await listAdmins();
  const email = (ADMIN_EMAIL ?? admins[0] ?? DEFAULT_ADMIN_EMAIL).toLowerCase();
  if (ADMIN_PASSWORD) {
    await addAdmin(email, ADMIN_PASSWORD);
    return { email, password: 'the value of ADMIN_PASSWORD' };
  }
  if (admins.includes(email))
    return { email, password: `unchanged (the command \`admin password ${email}\` sets a new one)` };

  const password = randomPassword();
  await addAdmin(email, password);
  return { email, password: `${password}   (shown only this once)` };
}
