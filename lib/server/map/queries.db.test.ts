import { testBackend, importCsv } from '../../../supabase/tests/backend';
import { findMapListings, findMapPage, findPins } from './queries';

const backend = testBackend();
const CITY = [-74.1, 40.6, -73.8, 40.85];
const DUMBO = [-73.995, 40.7, -73.98, 40.71];
const addresses = ({ listings }) => listings.map(({ address }) => address).sort();

beforeAll(async () => {
  await importCsv(
    [
      'address,neighborhood,rent,sqft,status,latitude,longitude',
      '20 Jay St,DUMBO,4500,1000,available,40.7041,-73.9867',
      '55 Washington St,DUMBO,3000,800,available,40.7030,-73.9897',
      '45 Main St,DUMBO,900,800,leased,40.7028,-73.9906',
      '68 Jay St,DUMBO,800,800,available,40.7027,-73.9868',
      '110 Greene St,SoHo,9000,2000,available,,',
      '1 Unknown Way,Nowhere,2000,500,available,,',
    ].join('\n'),
  );
  await backend.sql("update listings set publication = 'withdrawn' where address = '68 Jay St'");
});

test('pins count what is on the market, together from afar and apart up close', async () => {
  expect(await findPins({}, CITY, 12)).toMatchObject([
    { count: 2, lowestRent: 3000, isApproximate: false },
    { count: 1, lowestRent: 9000, isApproximate: true },
  ]);
  expect((await findPins({}, DUMBO, 16)).map(({ lowestRent }) => lowestRent)).toEqual([3000, 4500]);
});

test("a pin's bounds find its listings", async () => {
  const [cluster, approximate] = await findPins({}, CITY, 12);
  expect(addresses(await findMapListings({}, cluster.bounds))).toEqual(['20 Jay St', '55 Washington St']);
  expect(addresses(await findMapListings({}, approximate.bounds))).toEqual(['110 Greene St']);
});

test('filters narrow the pins, and leased spaces show when asked for', async () => {
  expect(await findPins({ minPrice: 4000 }, DUMBO, 12)).toMatchObject([{ count: 1, lowestRent: 4500 }]);
  expect(await findPins({ availability: 'leased' }, CITY, 12)).toMatchObject([{ count: 1, lowestRent: 900 }]);
});

test('a listing with no position is counted, and is in the whole list', async () => {
  const { extent, results } = await findMapPage({});
  expect(extent).toMatchObject({ total: 4, unplaced: 1 });
  expect(addresses(results)).toContain('1 Unknown Way');
});
