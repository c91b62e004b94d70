import { z } from 'zod';
import { landlordPath, SPACES_PER_PAGE } from '#lib/domain/landlord-pages/page';
import { landlordProfileSchema } from '#lib/domain/landlord-pages/shapes';
import { sitemapEntriesSchema } from '#lib/domain/site/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listingsSchema } from '#lib/server/listings/listing-row';
import { cached } from '#lib/server/site/cache';

const pageResult = landlordProfileSchema.extend({ total: z.number(), listings: listingsSchema }).nullable();

export function findLandlordPage(page_slug: string, page: number) {
  const query = { page_slug, skip: (page - 1) * SPACES_PER_PAGE, take: SPACES_PER_PAGE };
  return resultOf(anonClient().rpc('landlord_page', query), pageResult);
}

/** Its first page of spaces. */
export const getLandlordPage = cached('landlord-page', 'listings', (slug: string) => findLandlordPage(slug, 1));

export async function findLandlordPath(reference: string) {
  const slug: string | null = await resultOf(anonClient().rpc('landlord_slug', { reference }));
  return slug && landlordPath(slug);
}

export const getLandlordSitemapEntries = cached('landlord-sitemap', 'listings', async () => {
  const entries = await resultOf(anonClient().rpc('landlord_sitemap_entries'), sitemapEntriesSchema);
  return entries.map(([slug, changedAt]) => ({ path: landlordPath(slug), changedAt }));
});
