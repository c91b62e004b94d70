// Each result is parsed, so a schema that is stricter than its SQL throws here: on an empty site, where aggregates
// are null, and on the sample, which has something of everything.
import { randomUUID } from 'node:crypto';
import { loadSample } from '#cli/sample/load-sample';
import { getArtist, getArtistSitemapEntries, getArtists } from '#lib/server/artists/queries';
import { findBuildings, getBuildingPage, getBuildingSitemapEntries } from '#lib/server/buildings/queries';
import { findRatesBySize } from '#lib/server/calculator/queries';
import { getFreshness } from '#lib/server/confirmations/freshness';
import { getChecks } from '#lib/server/confirmations/queries';
import { getAllCourses } from '#lib/server/courses/admin-queries';
import { getCourses } from '#lib/server/courses/queries';
import { getDashboard } from '#lib/server/dashboard/queries';
import { getLead } from '#lib/server/inquiries/queries';
import { findListingToEdit } from '#lib/server/listings/admin-queries';
import { getListingPage, getSitemapEntries } from '#lib/server/listings/queries';
import { syncSavedListings } from '#lib/server/listings/sync-saved-listings';
import { getMarketHistory, getMarketReport, getMarketSummary } from '#lib/server/market/queries';
import { findPermits, getBuildingRecords, getCensus } from '#lib/server/records/queries';
import { getSyncStatus } from '#lib/server/records/sync-status';
import { browseListings } from '#lib/server/search/search-listings';
import { getCatalogue } from '#lib/server/site/queries';
import { recordPresence } from '#lib/server/tracking/record-events';
import { newAdmin, testBackend } from './backend';

jest.mock('next/cache', () => ({ unstable_cache: (query) => query }));
jest.mock('next/headers', () => ({ headers: () => new Headers(), cookies: () => new Map() }));
jest.mock('../../lib/server/admin/session', () => ({ requireAdmin: async () => admin }));

const backend = testBackend();
let admin;
beforeAll(async () => (admin = await newAdmin()));

/** How much each list of the whole site holds. */
async function amounts() {
  return {
    catalogue: (await getCatalogue()).listingCount,
    browsed: (await browseListings({})).total,
    sitemap: (await getSitemapEntries(0, 9)).listings.length,
    buildings: (await findBuildings({}, 1)).total,
    buildingSitemap: (await getBuildingSitemapEntries({ skip: 0, take: 9 })).length,
    rates: Object.keys(await findRatesBySize(1500)).length,
    market: (await getMarketSummary()).city.sampleSize,
    snapshots: (await getMarketReport()).snapshots.length,
    months: (await getMarketHistory(null, null)).months.length,
    permits: (await findPermits({}, 1)).total,
    artists: (await getArtists()).total,
    artistSitemap: (await getArtistSitemapEntries()).length,
    checks: (await getChecks(new URLSearchParams('list=all'), 1)).total,
  };
}

test('an empty site reads as empty', async () => {
  expect(new Set(Object.values(await amounts()))).toEqual(new Set([0]));
  for (const read of [getListingPage, getBuildingPage, getBuildingRecords, getArtist, getLead])
    expect(await read(randomUUID())).toBeNull();
  expect(await getDashboard(null)).toMatchObject({ waiting: { total: 0 }, funnel: { views: 0 } });
  expect(await recordPresence({ userId: randomUUID(), page: '/' }, new Headers())).toMatchObject({ activeUsers: 1 });
  for (const rows of [await getCourses(), await getAllCourses(admin), await getSyncStatus(), (await getCensus()).areas])
    expect(rows).not.toHaveLength(0);
});

test('the sample reads in every list, and on every kind of page', async () => {
  await loadSample(new Date());
  expect(Object.entries(await amounts()).filter(([, amount]) => amount === 0)).toEqual([]);

  const listings = await backend.sql('select distinct on (status, type) id, slug from listings where is_public');
  for (const { id, slug } of listings) {
    const { listing, buildingSlug } = await getListingPage(slug);
    expect((await getFreshness(listing)) === null).toBe(listing.status === 'leased');
    expect((await getBuildingPage(buildingSlug)).building.address).toBe(listing.address);
    expect(await getBuildingRecords(buildingSlug)).toMatchObject({ permitCount: expect.any(Number) });
    expect((await findListingToEdit(admin, id)).stated.address).toBe(listing.address);
  }
  expect(await syncSavedListings({ add: listings.map(({ id }) => id) }, new Headers())).toHaveLength(listings.length);
  for (const { slug, name } of (await getArtists()).artists) expect(await getArtist(slug)).toMatchObject({ name });

  const [{ id }] = await backend.sql(
    `select submit_inquiry('{"kind": "listing", "name": "A", "email": "a@example.com", "brand": "lofts", "request_hash": "h"}', array[$1::uuid], 'visitor', 30) as id`,
    [listings[0].id],
  );
  expect((await getLead(id)).lead.listings).toMatchObject([listings[0]]);
});
