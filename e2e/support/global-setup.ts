import startDatabases from '../../supabase/tests/global-setup';
import { startSite } from './site';

/** One site with the sample data, shared by the tests that leave its listings and settings alone. */
export default async function globalSetup() {
  // Only this site lives long enough to gain from an optimized PGlite.
  process.env.BACKEND_IS_BRIEF = '1';
  const [site] = await Promise.all([
    startSite({ SAMPLE_DATA: '1', SECOND_BRAND_HOSTS: 'offices.localhost', BACKEND_IS_BRIEF: '' }),
    startDatabases(),
  ]);
  await site.skipFirstSignIn();
  process.env.SAMPLE_SITE = JSON.stringify({ url: site.url, env: site.env });
  return () => Promise.all([site.stop(), globalThis.postgres?.stop()]);
}
