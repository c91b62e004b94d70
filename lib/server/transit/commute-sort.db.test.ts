import { dice } from '#lib/domain/dice';
import { teamOf } from '#lib/domain/transit/commute';
import { readHomes } from '#lib/domain/transit/read-homes';
import { searchListings } from '#lib/server/search/search-listings';
import { testBackend, importCsv } from '../../../supabase/tests/backend';

testBackend();
const team = teamOf(readHomes('Astoria\nPark Slope\n10033').homes);

beforeAll(() => {
  const roll = dice(1, 'positions');
  const rows = Array.from(
    { length: 1100 },
    (_, n) => `${n + 1} Test St,Bushwick,${roll.between(40.66, 40.7)},${roll.between(-73.98, -73.91)},${1000 + n}`,
  );
  return importCsv(
    [
      'address,neighborhood,latitude,longitude,rent',
      '1 Unknown St,Queens,,,500',
      ...rows,
      '1 Last St,Midtown,,,9000',
    ].join('\n'),
  );
});

test('the whole result is sorted before it is paged, and a listing with no position is last', async () => {
  const all = [];
  for (let page = 1; page <= 12; page++)
    all.push(...(await searchListings({ sort: 'commute', page, pageSize: 100 }, team)).listings);
  expect(new Set(all.map(({ id }) => id)).size).toBe(1102);
  expect(all.pop()).toMatchObject({ address: '1 Unknown St', commute: null });
  expect(all[0]).toMatchObject({ address: '1 Last St', commute: { isApproximate: true } });
  const order = all.map(({ commute }) => commute.average * 1000 + commute.longest);
  expect(order).toEqual([...order].sort((a, b) => a - b));
});

test('filters still apply', async () => {
  expect((await searchListings({ sort: 'commute', maxPrice: 1004 }, team)).total).toBe(6);
});
