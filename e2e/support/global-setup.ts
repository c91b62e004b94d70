import startDatabases from '../../supabase/tests/global-setup';
import { startSite } from './site';

/** One site with the sample data, shared by the tests that leave its listings and settings alone. */
export default async function globalSetup() {
  const [site] = await Promise.all([
    startSite({ SAMPLE_DATA: '1', SECOND_BRAND_HOSTS: 'offices.localhost' }),
    startDatabases(),
  ]);
  process.env.SAMPLE_SITE = JSON.stringify({ url: site.url, env: site.env });
  return () => Promise.all([site.stop(), globalThis.postgres?.stop()]);
}
