import { newYorkDate } from '#lib/domain/calendar';
import { catalogueSchema } from '#lib/domain/site/shapes';
import { brandName, lookOf, type Site } from '#lib/domain/site/site';
import { withoutExampleLinks } from '#lib/domain/site/site-settings';
import { isLoopback, settings as environment } from '#lib/gateways/settings';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from './cache';
import { readSiteSettings } from './site-settings';

export const getSiteSettings = cached('site-settings', 'settings', readSiteSettings);

export const getCatalogue = cached('catalogue', 'listings', async () =>
  resultOf(anonClient().rpc('catalogue_summary'), catalogueSchema),
);

export const siteUrl = () => environment().SITE_URL;

export async function getSite(brand: string): Promise<Site> {
  const [settings, catalogue] = await Promise.all([getSiteSettings(), getCatalogue()]);
  const { SITE_URL, SECOND_BRAND_HOSTS, OFFLINE } = environment();
  return {
    name: brandName(brand, settings),
    look: lookOf(brand, settings),
    url: SITE_URL,
    hosts: [new URL(SITE_URL).host, ...SECOND_BRAND_HOSTS],
    isOffline: OFFLINE,
    today: newYorkDate(new Date()),
    settings: isLoopback(SITE_URL) ? settings : withoutExampleLinks(settings),
    catalogue,
  };
}

export async function pingDatabase() {
  await resultOf(anonClient().from('admin_settings').select('setting_key').limit(1));
}
