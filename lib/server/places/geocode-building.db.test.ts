import { existsSync, readFileSync } from 'node:fs';
import { CENTERS } from '#lib/domain/places/centers';
import { agreeingCandidate } from '#lib/domain/places/geocode';
import { canGeocode, searchAddress } from '#lib/gateways/geosearch';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { searchListings } from '#lib/server/search/search-listings';
import { startHttpDouble } from '../../../e2e/support/loopback';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';

const backend = testBackend();
let geosearch, answer, asked;

beforeAll(async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  geosearch = await startHttpDouble((request, response) => {
    const text = new URL(request.url, 'http://double').searchParams.get('text');
    asked.push(text);
    const reply = answer(text);
    response
      .writeHead(typeof reply === 'number' ? reply : 200)
      .end(typeof reply === 'object' ? JSON.stringify(reply) : String(reply));
  });
});
afterAll(() => geosearch.stop());
beforeEach(async () => {
  Object.assign(process.env, { OFFLINE: '1', GEOSEARCH_ORIGIN: geosearch.url });
  asked = [];
  await emptyCatalogue(backend);
});

const feature = (housenumber, street, borough, latitude, longitude, more = {}) => ({
  geometry: { coordinates: [longitude, latitude] },
  properties: { housenumber, street, borough, addendum: { pad: { bbl: '3000190001', bin: '3000010' } }, ...more },
});
const JAY = {
  features: [
    feature('20', 'JAY STREET', 'Manhattan', 40.718, -74.01),
    feature('20', 'JAY STREET', 'Brooklyn', 40.7041, -73.9867),
  ],
};
const sheet = (...rows) => importCsv(['address,neighborhood,zip,latitude,longitude,rent', ...rows].join('\n'));
const listings = async () => (await searchListings({ sort: 'price-asc' })).listings;
const placed = ({ latitude, longitude }, isApproximate) => ({
  mapLatitude: latitude,
  mapLongitude: longitude,
  isApproximate,
});

test('the database has the same centers as the code', async () => {
  const rows = await backend.sql('select * from public.area_centers');
  expect(new Map(rows.map(({ key, ...center }) => [key, center]))).toEqual(CENTERS);
});

test('until it is placed, a listing sits at its area, else its ZIP code, and has stations but no minutes', async () => {
  await sheet('1 A St,UES,10003,,,1000', '2 B St,,11201,,,2000', '3 C St,Queens,,,,3000');
  expect(await listings()).toMatchObject([
    {
      ...placed(CENTERS.get('Manhattan/Upper East Side'), true),
      subway: { station: expect.any(String), walkingMinutes: null },
    },
    placed(CENTERS.get('11201'), true),
    { mapLatitude: null, subway: null },
  ]);
});

test('a job places each new building once, and importing again changes nothing', async () => {
  answer = () => JAY;
  const rows = [
    '20 Jay St Suite 1,DUMBO,,,,1000',
    '20 Jay Street Suite 2,DUMBO,,,,2000',
    '22 Jay St,DUMBO,,,,3000',
    'Empire Stores,DUMBO,,,,4000',
  ];
  await sheet(...rows);
  await runDueJobs();
  const here = {
    ...placed({ latitude: 40.7041, longitude: -73.9867 }, false),
    subway: { station: 'York St', walkingMinutes: 5 },
  };
  const before = await listings();
  expect(before).toMatchObject([here, here, { isApproximate: true }, { isApproximate: true }]);
  expect(await backend.sql('select bbl, bin from buildings where bbl is not null')).toEqual([
    { bbl: '3000190001', bin: '3000010' },
  ]);

  expect(await sheet(...rows)).toMatchObject({ added: 0, changed: 0, unchanged: 4 });
  await runDueJobs();
  expect(await listings()).toEqual(before);
  expect(asked.sort()).toEqual(['20 Jay St, Brooklyn', '22 Jay St, Brooklyn']);
});

test('the sheet’s coordinates win for as long as it states them', async () => {
  answer = () => JAY;
  await sheet('20 Jay St Suite 1,DUMBO,,40.7,-73.99,1000', '20 Jay St Suite 2,DUMBO,,,,2000');
  await runDueJobs();
  expect(await listings()).toMatchObject(Array(2).fill(placed({ latitude: 40.7, longitude: -73.99 }, false)));
  await sheet('20 Jay St Suite 1,DUMBO,,,,1000', '20 Jay St Suite 2,DUMBO,,,,2000');
  expect(await listings()).toMatchObject(Array(2).fill(placed({ latitude: 40.7041, longitude: -73.9867 }, false)));
});

test.each([[429], ['<html>'], [{ results: [] }]])('a reply of %j is tried again later', async (reply) => {
  answer = () => reply;
  await sheet('20 Jay St,DUMBO,,,,1000');
  await runDueJobs();
  expect(await backend.sql('select state, attempts, last_error from jobs')).toEqual([
    { state: 'waiting', attempts: 1, last_error: expect.stringMatching(/429|GeoJSON/) },
  ]);
});

test('offline, only a loopback origin is asked', () => {
  expect(canGeocode()).toBe(true);
  process.env.GEOSEARCH_ORIGIN = '';
  expect(canGeocode()).toBe(false);
});

test('of two streets with one name, the ZIP code picks, and without one neither is taken', async () => {
  answer = () => ({
    features: [
      feature('10', 'OCEAN AVENUE', 'Queens', 40.556, -73.92, { postalcode: '11697' }),
      feature('10', 'OCEAN AVENUE', 'Queens', 40.66, -73.83, { postalcode: '11414' }),
    ],
  });
  const candidates = await searchAddress('10 Ocean Ave');
  const building = { address: 'The Dunes, Ten Ocean Ave', borough: 'Queens', postalCode: null };
  expect(agreeingCandidate(building, candidates)).toBeNull();
  expect(agreeingCandidate({ ...building, postalCode: '11414' }, candidates).latitude).toBe(40.66);
});

const RECORDED = '../shared/data/geosearch';

(existsSync(RECORDED) ? describe : describe.skip)('replies recorded from GeoSearch', () => {
  const read = (name) => JSON.parse(readFileSync(`${RECORDED}/${name}.json`, 'utf8'));
  const replies = () =>
    new Map(read('recorded_replies').map(({ key, value }) => [new URL(key).searchParams.get('text'), value]));
  const find = async (reply, address, borough) => {
    answer = () => reply;
    return agreeingCandidate({ address, borough, postalCode: null }, await searchAddress(address));
  };

  test('each real address gets the lot at its own number and street, and the made-up one gets none', async () => {
    const unplaced = [];
    for (const [text, reply] of replies()) {
      const { properties, geometry } = reply.features[0];
      const found = await find(reply, text.split(',')[0], properties.borough);
      if (!found) unplaced.push(text);
      else expect(found).toMatchObject({ bbl: properties.addendum.pad.bbl, latitude: geometry.coordinates[1] });
    }
    expect(replies().size).toBe(36);
    expect(unplaced).toEqual(['999 Nowhere Street, Atlantis']);
  });

  test('the first result is passed over when it is in another borough or on another street', async () => {
    const fifth = read('v2_350-5th-ave');
    expect(await find(fifth, '350 Fifth Avenue', 'Manhattan')).toMatchObject({ bbl: '1008350041', bin: '1015862' });
    expect(await find(fifth, '350 Fifth Avenue', 'Brooklyn')).toMatchObject({ bbl: '3009810111' });
    expect(await find(fifth, '350 Fifth Avenue', 'Queens')).toBeNull();
    expect(await find(replies().get('345 PARK AVENUE, New York'), '345 Park Ave S', 'Manhattan')).toMatchObject({
      bbl: '1008810001',
    });
    expect(await find(read('v2_no-match'), '1 Main St', 'Brooklyn')).toBeNull();
  });

  test('a borough’s placeholder BIN is no BIN', async () => {
    expect(await find(replies().get('56 ELLIOT PLACE, Brooklyn'), '56 Elliot Pl', 'Brooklyn')).toMatchObject({
      bin: null,
    });
  });
});
