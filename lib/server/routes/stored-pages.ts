import { articlePath, KINDS, type Kind } from '#lib/domain/articles/article';
import { addressSchema } from '#lib/domain/articles/shapes';
import { buildingPath } from '#lib/domain/buildings/building';
import { listingPath } from '#lib/domain/listings/listing';
import type { StoredPattern } from '#lib/domain/routes/route-table';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { getArticleSitemapEntries } from '#lib/server/articles/queries';
import { getArtistSitemapEntries } from '#lib/server/artists/queries';
import { getBuildingSitemapEntries } from '#lib/server/buildings/queries';
import { getCourseSitemapEntries } from '#lib/server/courses/queries';
import { findLandlordPath, getLandlordSitemapEntries } from '#lib/server/landlord-pages/queries';
import { getSitemapEntries } from '#lib/server/listings/queries';
import { getCatalogue } from '#lib/server/site/queries';

type Entry = { path: string; changedAt: string };
export type PageList = { count(): Promise<number>; list(slice: { skip: number; take: number }): Promise<Entry[]> };

/** `find` gives the current address for a slug. It reads as a visitor, so what is not public is not found. */
type StoredPages = PageList & { find(slug: string, path: string): Promise<string | null> };

/** For pages that are few enough to be read whole. */
export const shortList = (readAll: () => Promise<Entry[]>): PageList => ({
  count: async () => (await readAll()).length,
  list: async ({ skip, take }) => (await readAll()).slice(skip, skip + take),
});

const articles = (kind: Kind): StoredPages => ({
  async find(slug) {
    const address = await resultOf(anonClient().rpc('article_address', { page_slug: slug }), addressSchema.nullable());
    return address && articlePath(address);
  },
  ...shortList(async () => (await getArticleSitemapEntries()).filter(({ path }) => path.startsWith(KINDS[kind].path))),
});

const STORED_PAGES: Record<StoredPattern, StoredPages> = {
  '/listings/[slug]': {
    async find(reference) {
      const slug: string | null = await resultOf(anonClient().rpc('listing_slug', { reference }));
      return slug && listingPath({ slug });
    },
    count: async () => (await getCatalogue()).listingCount,
    list: async ({ skip, take }) =>
      (await getSitemapEntries(skip, take)).listings.map(([slug, changedAt]) => ({
        path: listingPath({ slug }),
        changedAt,
      })),
  },
  '/buildings/[slug]': {
    find: async (slug, path) =>
      (await resultOf(anonClient().rpc('has_building_page', { page_slug: slug }))) ? path : null,
    count: async () => (await getCatalogue()).buildingCount,
    list: async (slice) =>
      (await getBuildingSitemapEntries(slice)).map(([slug, changedAt]) => ({ path: buildingPath(slug), changedAt })),
  },
  '/landlords/[slug]': { find: findLandlordPath, ...shortList(getLandlordSitemapEntries) },
  '/blog/[slug]': articles('article'),
  '/smart-tips/[slug]': articles('tip'),
  '/courses/[slug]': {
    find: async (slug, path) =>
      (await resultOf(anonClient().from('courses').select('id').eq('id', slug))).length > 0 ? path : null,
    ...shortList(getCourseSitemapEntries),
  },
  '/artists/[slug]': {
    find: async (slug, path) =>
      (await resultOf(anonClient().from('artists').select('id').eq('slug', slug))).length > 0 ? path : null,
    ...shortList(getArtistSitemapEntries),
  },
};

/** The pages of each route whose slugs only the database knows. */
export const storedPages = new Map(Object.entries(STORED_PAGES));
