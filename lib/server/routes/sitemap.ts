import { getServerSideSitemap, getServerSideSitemapIndex } from 'next-sitemap';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { Refusal } from '#lib/domain/refusal';
import { LISTED_ROUTES, TEXTS_UPDATED } from '#lib/domain/routes/crawlers';
import { sitemapCount, sitemapSlice } from '#lib/domain/routes/sitemap-parts';
import { getTextDates } from '#lib/server/brand/texts';
import { getWorkSitemapEntries } from '#lib/server/fit/queries';
import { getSitemapEntries } from '#lib/server/listings/queries';
import { getCatalogue, getSiteSettings, siteUrl } from '#lib/server/site/queries';
import { shortList, storedPages } from './stored-pages';

export const CRAWLER_HEADERS = { 'cache-control': 'public, max-age=0, s-maxage=300' };

/** The pages whose addresses are in the route table. A place's page is dated by its own listings. */
async function writtenPages(routes: typeof LISTED_ROUTES) {
  const [{ updatedAt }, { places }, edited] = await Promise.all([
    getCatalogue(),
    getSitemapEntries(0, 0),
    getTextDates(),
  ]);
  const entry = (path: string, changedAt?: string | null) => ({
    path,
    changedAt: changedAt && changedAt > TEXTS_UPDATED ? changedAt : TEXTS_UPDATED,
  });
  return routes.flatMap(({ pattern, slugs, showsListings, isListedWhenFull }) => {
    if (slugs === 'stored' || isListedWhenFull) return [];
    if (!slugs) return entry(pattern, showsListings ? updatedAt : edited[pattern]);
    return slugs.map((slug) => {
      const path = pattern.replace('[slug]', slug);
      const place = BOROUGHS.find((borough) => path === `/boroughs/${borough.slug}`)?.name ?? slug;
      return entry(path, showsListings && places[place]);
    });
  });
}

/** Each list of pages, with the number of pages that come before it. */
async function readSitemap() {
  const settings = await getSiteSettings();
  const routes = LISTED_ROUTES.filter(({ needs }) => !needs || settings[needs]);
  const written = [...(await writtenPages(routes)), ...(await getWorkSitemapEntries())];
  const lists = [];
  let total = 0;
  for (const { count, list } of [
    shortList(async () => written),
    ...routes.flatMap(({ pattern }) => storedPages.get(pattern) ?? []),
  ]) {
    lists.push({ list, earlier: total });
    total += await count();
  }
  return { lists, parts: sitemapCount(total) };
}

async function showPart({ lists, parts }: Awaited<ReturnType<typeof readSitemap>>, part: number) {
  if (!(part >= 1 && part <= parts)) throw new Refusal('There is no such sitemap.', { status: 404 });
  const entries = await Promise.all(lists.map(({ list, earlier }) => list(sitemapSlice(part, earlier))));
  const origin = siteUrl();
  return getServerSideSitemap(
    entries.flat().map(({ path, changedAt }) => ({ loc: origin + path, lastmod: new Date(changedAt).toISOString() })),
    CRAWLER_HEADERS,
  );
}

/** Parts are numbered from 1. */
export const sitemapPart = async (part: number) => showPart(await readSitemap(), part);

/** The whole sitemap while it fits in one file, and an index of its parts after that. */
export async function sitemapRoot() {
  const sitemap = await readSitemap();
  if (sitemap.parts === 1) return showPart(sitemap, 1);
  return getServerSideSitemapIndex(
    Array.from({ length: sitemap.parts }, (_, index) => `${siteUrl()}/sitemaps/${index + 1}.xml`),
    CRAWLER_HEADERS,
  );
}
