import Papa from 'papaparse';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { rateSummary } from '#lib/domain/comparables/comparables';
import { REACH } from '#lib/domain/comparables/reach';
import { readComparablesRequest } from '#lib/domain/comparables/read-request';
import { comparisonCsv } from '#lib/domain/comparison/comparison-csv';
import { lowestOn, MEASURE_GROUPS } from '#lib/domain/comparison/measures';
import { readComparison } from '#lib/domain/comparison/read-comparison';
import { comparisonQuery } from '#lib/domain/comparison/share-link';
import { createAccount } from '#lib/gateways/supabase/accounts';
import { addAdmin } from '#lib/server/admin/accounts';
import { compareListings, findSharedListings } from '#lib/server/comparison/queries';
import { searchListings } from '#lib/server/search/search-listings';
import { startHttpDouble } from '../../../e2e/support/loopback';
import { testBackend, importCsv, PASSWORD, signedIn } from '../../../supabase/tests/backend';
import { findStandings } from './queries';
import { runComparables } from './run-comparables';

const backend = testBackend();

const row = (address, area, rate, size = 1200, status = 'Available', image = '') =>
  [address, area, rate && (rate * size) / 12, size, status, image].join();
const SHEET = [
  'Address,Area,Rent,Size,Status,Image URL,In Comparables',
  row('1 Jay St', 'DUMBO', 55),
  ...[30, 40, 50, 60].map((rate) =>
    row(`${rate} Jay St`, 'DUMBO', rate, 1200, 'Available', 'https://example.com/c.jpg'),
  ),
  row('70 Jay St', 'DUMBO', 70, 1200, 'Leased', 'https://example.com/a.jpg'),
  row('80 Jay St', 'DUMBO', 80, 1200, 'Available', 'https://example.com/b.jpg') + ',No',
  row('90 Jay St', 'DUMBO', 900),
  row('100 Jay St', 'DUMBO', 20, 2412),
  row('110 Jay St', 'DUMBO', ''),
  row('1 Court St', 'Brooklyn Heights', 45),
  row('1 Ocean Ave', 'Coney Island', 25),
  ...[1, 2, 3, 4, 5, 6].map((suite) => row(`5 Spring St #${suite}`, 'SoHo', 90)),
].join('\n');

const run = (query) => runComparables(readComparablesRequest(new URLSearchParams(query)).request, new Headers());
const listingAt = async (q) => (await searchListings({ q })).listings[0];
const rates = ({ spaces }) => spaces.map(({ rate }) => rate).sort((a, b) => a - b);

let geosearch;
const feature = (street, borough) => ({
  geometry: { coordinates: [-73.95, 40.73] },
  properties: { housenumber: '8', street, borough, postalcode: '11222' },
});
afterAll(() => geosearch.stop());

beforeAll(async () => {
  const features = [
    feature('KENT STREET', 'Brooklyn'),
    feature('ELM STREET', 'Brooklyn'),
    feature('ELM STREET', 'Queens'),
  ];
  geosearch = await startHttpDouble((request, response) =>
    response.writeHead(request.url.includes('Outage') ? 500 : 200).end(JSON.stringify({ features })),
  );
  Object.assign(process.env, { OFFLINE: '1', GEOSEARCH_ORIGIN: geosearch.url });
  jest.spyOn(console, 'error').mockImplementation(() => {});
  await importCsv(SHEET);
  const leases = [
    [31, 10],
    [32, 100],
    [33, 700],
    [34, 800],
  ];
  for (const [rate, daysAgo] of leases)
    await backend.sql(
      `insert into signed_leases (import_name, lease_key, address, building_key, neighborhood, neighborhood_slug, borough, square_feet, signed_on, rent_per_sq_ft, source)
       values ('leases', $1, '9 Main St', '9 main st|brooklyn', 'DUMBO', 'dumbo', 'Brooklyn', 1200, $2, $3, 'Landlord')`,
      [`lease ${rate}`, addDays(newYorkDate(new Date()), -daysAgo), rate],
    );
});

test('a listing stands against its neighborhood, without itself, absurd rents, other sizes or listings switched off', async () => {
  const [standing] = await findStandings([await listingAt('1 Jay St')]);
  expect(standing).toMatchObject({ count: 5, median: 50, low: 30, high: 70, percentAbove: 10 });
});

test('no standing is given without a rent, for an absurd one, or from across a borough', async () => {
  const listings = await Promise.all(['110 Jay St', '90 Jay St', '1 Ocean Ave', '1 Court St'].map(listingAt));
  expect(await findStandings(listings)).toEqual([null, null, null, expect.objectContaining({ count: 6 })]);
});

test('signed rents stay apart from asking rents, newest first, and expire', async () => {
  const { asking, signed } = (await run('address=1 Jay Street&size=1200')).report;
  expect(rates(asking)).toEqual([30, 40, 50, 55, 60, 70]);
  expect(asking).toMatchObject({ reach: REACH.neighborhood, leftOut: 1 });
  expect(asking.spaces[0]).toMatchObject({ address: '1 Jay St', isSameBuilding: true });
  expect(signed.spaces.map(({ rate }) => rate)).toEqual([31, 32, 33]);
  expect(rateSummary(signed.spaces)).toBeNull();
});

test('a listing that arrives leased is as old as its listing date, and one seen to lease is as old as that day', async () => {
  const today = newYorkDate(new Date());
  const sheet = (status) =>
    [
      'Address,Area,Rent,Size,Status,Date Listed',
      '1 Ditmars Blvd,Astoria,2000,1200,Leased,2018-05-01',
      `2 Ditmars Blvd,Astoria,3000,1200,Leased,${addDays(today, -100)}`,
      `3 Ditmars Blvd,Astoria,4000,1200,${status},2018-05-01`,
    ].join('\n');
  for (const status of ['Available', 'Leased']) await importCsv(sheet(status), { source: 'old' });

  expect((await run('neighborhood=astoria&size=1200')).report.asking.spaces).toMatchObject([
    { rate: 40, closedOn: today },
    { rate: 30, closedOn: addDays(today, -100) },
  ]);
});

test('a wider reach only makes up five', async () => {
  const { asking } = (await run('neighborhood=brooklyn-heights&size=1200')).report;
  expect(asking.spaces.map(({ neighborhood }) => neighborhood)).toEqual([
    'Brooklyn Heights',
    ...Array(4).fill('DUMBO'),
  ]);
  expect(asking.reach).toBe(REACH.nearby);
});

test('one building gives at most three', async () => {
  expect(rates((await run('neighborhood=soho&size=1200')).report.asking)).toEqual([90, 90, 90]);
});

test.each([
  ['9 Main Street', { neighborhoodSlug: 'dumbo' }],
  ['8 Kent St', { neighborhoodSlug: 'greenpoint', latitude: 40.73, isApproximate: false }],
  ['8 Outage St, DUMBO', { neighborhoodSlug: 'dumbo', isApproximate: true }],
  ['7 New St, DUMBO', { neighborhoodSlug: 'dumbo' }],
  ['7 New St, New York, NY 11222', { neighborhoodSlug: 'greenpoint', borough: 'Brooklyn' }],
  ['7 New St, Brooklyn, NY 11201', { neighborhood: null, latitude: expect.any(Number) }],
  ['7 New St, Queens', { neighborhood: null, borough: 'Queens' }],
])('places %s', async (address, place) => {
  expect((await run({ address, size: '1200' })).report.subject).toMatchObject(place);
});

test.each([
  [{ address: '7 "Nowhere), St\\', size: '1200' }, /cannot tell where/],
  [{ address: '8 Elm St', size: '1200' }, /cannot tell where/],
  [{ address: '1 Jay St' }, /Enter the size/],
  [{ size: '1200' }, /Enter an address/],
])('explains why %j has no report', async (query, message) => {
  expect(await run(query)).toEqual({ problem: expect.objectContaining({ message: expect.stringMatching(message) }) });
});

test('a share link gives its spaces in order, with the same figures in the table and the CSV', async () => {
  const listings = await Promise.all(['110 Jay St', '1 Jay St', '30 Jay St'].map(listingAt));
  const ids = [...listings.map(({ id }) => id), '00000000-0000-0000-0000-000000000000'];
  const request = readComparison(new URLSearchParams(comparisonQuery(ids, [['years', '1']])));
  const spaces = await compareListings(await findSharedListings(request), request, []);

  const csv = comparisonCsv(spaces, request.assumptions, { url: 'https://example.com', today: '2026-12-25' });
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Space: '110 Jay St', 'Cost a month ($)': '' },
    { Space: '1 Jay St', 'Cost a month ($)': '5850', 'Against similar spaces (%)': '10' },
    { Space: '30 Jay St', 'Cost a month ($)': '3350', 'Against similar spaces (%)': '-45' },
  ]);
  expect(lowestOn(MEASURE_GROUPS['True cost, estimated'][1], spaces)).toEqual([spaces[2]]);
});

test('a share link does not show a deleted listing', async () => {
  const { id } = await listingAt('1 Ocean Ave');
  await backend.sql(`update listings set publication = 'deleted' where id = $1`, [id]);
  expect(await findSharedListings(readComparison(new URLSearchParams(comparisonQuery([id]))))).toEqual([]);
});

describe('includeInComps', () => {
  const askingRates = async () => rates((await run('neighborhood=dumbo&size=1200')).report.asking);

  test('cannot be set by a user who is no admin', async () => {
    await createAccount('tenant@example.com', PASSWORD);
    const tenant = await signedIn('tenant@example.com');
    expect((await tenant.rpc('set_include_in_comps', { included: true, filters: {} })).error.code).toBe('PT403');
    expect(await askingRates()).not.toContain(80);
  });

  test('is set by an admin, outlives an import, and goes back to what the sheet says', async () => {
    await addAdmin('admin@example.com', PASSWORD);
    const admin = await signedIn('admin@example.com');
    await admin.rpc('set_include_in_comps', { included: true, only_id: (await listingAt('80 Jay St')).id });
    await admin.rpc('set_include_in_comps', { included: false, filters: { q: '30 Jay St' } });
    await importCsv(SHEET.replace('80 Jay St,DUMBO,8000', '80 Jay St,DUMBO,8100'));
    expect(await askingRates()).toEqual([40, 50, 55, 60, 70, 81]);

    await admin.rpc('set_include_in_comps', { filters: {} });
    expect(await askingRates()).toEqual([30, 40, 50, 55, 60, 70]);
  });
});
