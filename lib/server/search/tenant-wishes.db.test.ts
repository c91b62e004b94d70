import { addDays, newYorkDate } from '#lib/domain/calendar';
import { TERMS } from '#lib/domain/listings/fixtures/terms';
import { seededRandom } from '#lib/domain/random';
import { readSearch } from '#lib/domain/search/read-search';
import { linesAt } from '#lib/domain/transit/nearby';
import { STATIONS } from '#lib/domain/transit/stations';
import { MINUTES_PER_MILE, walksWithin } from '#lib/domain/transit/walks';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import { understand } from './queries';
import { searchListings } from './search-listings';
import { suggest } from './suggest';

const backend = testBackend();
const inDays = (days) => addDays(newYorkDate(new Date()), days);
const numbers = async (search) =>
  (await searchListings({ pageSize: 100, ...search })).listings.map(({ address }) => parseInt(address));
const ask = async (query) => numbers(await understand(readSearch(new URLSearchParams(query)).search));

describe('a few spaces', () => {
  beforeAll(async () => {
    await importCsv(`Address,Area,Status,Lease Term,Description,Subway
1 Jay St,DUMBO,Available,,,
2 Jay St,DUMBO,Available,3-5 years,Exposed brick,"Bedford Av (L), 12 min"
3 Jay St,DUMBO,Available,6 months,"Exposed brick, a skylight",Bedford Av (L)
4 Water St,DUMBO,Coming Soon,Month to month,A dry basement,
5 Water St,DUMBO,Coming Soon,1 Year Min Lease Term,,
6 Water St,DUMBO,Leased,,,`);
    await backend.sql(`update listings set available_date = $1 where address like '4 %'`, [inDays(40)]);
  });

  test('a move-in date keeps what is known to be free by then', async () => {
    expect(await numbers({ moveIn: inDays(39) })).toEqual([1, 2, 3]);
    expect(await numbers({ moveIn: inDays(40) })).toEqual([1, 2, 3, 4]);
  });

  test.each([
    [1, [4, 1, 6]],
    [6, [3, 4, 1, 6]],
    [12, [3, 4, 5, 1, 6]],
    [36, [2, 3, 4, 5, 1, 6]],
  ])('a lease of %i months drops longer minimums, and puts unknown ones last', async (termMonths, expected) =>
    expect(await numbers({ termMonths })).toEqual(expected),
  );

  test("with no exact position, only the landlord's own station counts", async () => {
    expect(await numbers({ line: ['F'] })).toEqual([]);
    expect(await numbers({ line: ['L'] })).toEqual([3]);
    expect(await numbers({ line: ['L'], maxWalk: 12 })).toEqual([2, 3]);
  });

  test.each([
    ['q=loft in dumbo with exposed brick and skylights', [3, 2, 1, 4, 5, 6]],
    ['q=loft in dumbo, no basements', [1, 2, 3, 4, 5, 6]],
    ['q=exposed brick', [2, 3]],
    ['q=exposed girders', [2, 3, 1, 4, 5, 6]],
    ['q=loft with "girders"', []],
    ['q=loft at 9 Jay St', []],
    ['q=2 Jay St girders', [2]],
  ])('words that are not understood rank and never empty: %s', async (query, expected) =>
    expect(await ask(query)).toEqual(expected),
  );

  test('suggests buildings that have a space on the market', async () => {
    expect(await suggest('office at 4 wat')).toEqual([
      { label: '4 Water St', kind: '1 space', text: 'office at 4 Water St' },
    ]);
    expect((await suggest('water')).map(({ label }) => label)).toEqual(
      expect.arrayContaining(['4 Water St', '5 Water St']),
    );
    expect(await suggest('6 Water')).not.toContainEqual(expect.objectContaining({ label: '6 Water St' }));
  });
});

test.each(TERMS)('the database reads the term %s as true cost does', async (term, months) =>
  expect(await backend.sql('select private.minimum_months($1)::integer as months', [term])).toEqual([{ months }]),
);

test('the walk that is searched is the walk that is shown, also beside water', async () => {
  await emptyCatalogue(backend);
  const random = seededRandom(1);
  // Both banks of Newtown Creek and the East River.
  const positions = Array.from({ length: 100 }, () => ({
    latitude: Number((40.725 + random() * 0.035).toFixed(6)),
    longitude: Number((-73.975 + random() * 0.035).toFixed(6)),
  }));
  await importCsv(
    `Address,Area,Latitude,Longitude\n${positions.map(({ latitude, longitude }, at) => `${at + 1} Creek St,Greenpoint,${latitude},${longitude}`).join('\n')}`,
  );

  for (const [line, maxWalk] of [
    [['7'], 15],
    [['G'], 10],
    [['E', 'L'], 20],
    [undefined, 5],
  ]) {
    const stations = STATIONS.filter((station) => !line || linesAt(station).some((name) => line.includes(name)));
    const isNear = (position) =>
      walksWithin(position, stations, 2).some(({ miles }) => Math.round(miles * MINUTES_PER_MILE) <= maxWalk);
    const expected = positions.flatMap((position, at) => (isNear(position) ? at + 1 : []));
    expect(expected.length).toBeGreaterThan(5);
    expect((await numbers({ line, maxWalk })).sort((a, b) => a - b)).toEqual(expected);
  }
});
