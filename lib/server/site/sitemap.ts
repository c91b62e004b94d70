import { getServerSideSitemap, getServerSideSitemapIndex } from 'next-sitemap';
import { buildingPath } from '#lib/domain/buildings/building';
import { listingPath } from '#lib/domain/listings/listing';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { Refusal } from '#lib/domain/refusal';
import { FIXED_PAGES, MARKET_CHOICES, TEXTS_UPDATED } from '#lib/domain/site/pages';
import { sitemapCount, sitemapSlice } from '#lib/domain/site/sitemap-parts';
import { getArtistSitemapEntries } from '#lib/server/artists/queries';
import { getBuildingSitemapEntries } from '#lib/server/buildings/queries';
import { getArticleSitemapEntries } from '#lib/server/articles/queries';
import { getCourseSitemapEntries } from '#lib/server/courses/queries';
import { getSitemapEntries } from '#lib/server/listings/queries';
import { getCatalogue, getSiteSettings, siteUrl } from './queries';

const HEADERS = { 'cache-control': 'public, max-age=0, s-maxage=300' };
const PAGES_WITH_LISTINGS = ['/', '/neighborhoods', '/buildings', '/data', ...Object.keys(MARKET_CHOICES)];
const FIXED_PAGE_COUNT = FIXED_PAGES.length + BOROUGHS.length + NEIGHBORHOODS.length;

/** Pages that admins write or approve. */
const writtenPages = async () =>
  (await Promise.all([getArticleSitemapEntries(), getCourseSitemapEntries(), getArtistSitemapEntries()])).flat();
const otherPageCount = async () => FIXED_PAGE_COUNT + (await writtenPages()).length;

async function partCount() {
  const [{ listingCount, buildingCount }, settings] = await Promise.all([getCatalogue(), getSiteSettings()]);
  return sitemapCount((await otherPageCount()) + listingCount + (settings.buildings_page_enabled ? buildingCount : 0));
}

/** Parts are numbered from 1. Listings follow the other pages, and buildings come last. */
export async function sitemapPart(part: number) {
  if (!(part >= 1 && part <= (await partCount()))) throw new Refusal('There is no such sitemap.', { status: 404 });
  const otherPages = await otherPageCount();
  const { skip, take } = sitemapSlice(part, otherPages);
  const [{ listings, places }, { updatedAt, listingCount }, settings] = await Promise.all([
    getSitemapEntries(skip, take),
    getCatalogue(),
    getSiteSettings(),
  ]);
  const buildings = await getBuildingSitemapEntries(sitemapSlice(part, otherPages + listingCount));

  const origin = siteUrl();
  const entry = (path: string, changedAt: string) => ({
    loc: origin + path,
    lastmod: new Date(changedAt).toISOString(),
  });
  const written = (path: string, listingsChangedAt?: string | null) =>
    entry(path, listingsChangedAt && listingsChangedAt > TEXTS_UPDATED ? listingsChangedAt : TEXTS_UPDATED);

  const pages = [
    ...FIXED_PAGES.filter((path) => path !== '/buildings' || settings.buildings_page_enabled).map((path) =>
      written(path, PAGES_WITH_LISTINGS.includes(path) ? updatedAt : null),
    ),
    ...BOROUGHS.map(({ slug, name }) => written(`/boroughs/${slug}`, places[name])),
    ...NEIGHBORHOODS.map(({ slug }) => written(`/neighborhoods/${slug}`, places[slug])),
    ...(await writtenPages()).map(({ path, changedAt }) => entry(path, changedAt)),
  ];
  const listingPages = listings.map(([slug, changedAt]) => entry(listingPath({ slug }), changedAt));
  const buildingPages = buildings.map(([slug, changedAt]) => entry(buildingPath(slug), changedAt));
  const own = sitemapSlice(part, 0);
  return getServerSideSitemap(
    [...pages.slice(own.skip, own.skip + own.take), ...listingPages, ...buildingPages],
    HEADERS,
  );
}

/** The whole sitemap while it fits in one file, and an index of its parts after that. */
export async function sitemapRoot() {
  const parts = await partCount();
  if (parts === 1) return sitemapPart(1);
  return getServerSideSitemapIndex(
    Array.from({ length: parts }, (_, index) => `${siteUrl()}/sitemaps/${index + 1}.xml`),
    HEADERS,
  );
}
