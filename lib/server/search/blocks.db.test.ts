import { seededRandom } from '#lib/domain/random';
import { anonClient } from '#lib/gateways/supabase/clients';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import { searchListings } from './search-listings';

const backend = testBackend();
const one = async (query, ...parameters) => (await backend.sql(`select ${query} as value`, parameters))[0].value;

describe('the blocks', () => {
  const random = seededRandom(5);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const CHOICES = {
    borough: ['Brooklyn', 'Queens'],
    neighborhood: ['dumbo', 'astoria'],
    areas: [['DUMBO', 'Elsewhere']],
    boroughs: [['Queens', 'Brooklyn/Elsewhere']],
    neighborhoods: [['dumbo', 'Brooklyn/Elsewhere']],
    notNeighborhoods: [['dumbo'], ['Queens']],
    minPrice: [0, 1000, 2501],
    maxPrice: [999, 3000, 99_000],
    minSize: [0, 500, 701],
    maxSize: [699, 1200],
    types: [['office'], ['loft', 'creative-space']],
    status: ['leased', 'available'],
    notLeased: [true],
    petFriendly: [true],
    amenities: [['Kitchen'], ['Kitchen', 'Showers', 'Roof deck'], ['None']],
    bounds: [
      [-74, 40.7, -73.9, 40.8],
      [-73.9985, 40.7005, -73.9915, 40.7075],
    ],
  };
  const alone = Object.entries(CHOICES).flatMap(([key, values]) => values.map((value) => ({ [key]: value })));
  const mixed = Array.from({ length: 30 }, () => ({ ...pick(alone), ...pick(alone), ...pick(alone) }));

  // Some have no rent, size, position or place, and many share each.
  beforeAll(async () => {
    await backend.sql(`insert into buildings (key, slug, address) values ('a', 'a', '1 Jay St')`);
    await backend.sql(`
      insert into listings (
        slug, building_id, address, borough, neighborhood, neighborhood_slug, monthly_rent, square_feet, type, status,
        pet_friendly, amenities, sheet_order
      )
      select n, id, address, ('{Brooklyn,Brooklyn,Queens}'::text[])[n % 4 + 1], ('{DUMBO,Elsewhere,Astoria}'::text[])[n % 4 + 1],
        ('{dumbo,null,astoria}'::text[])[n % 4 + 1], nullif(n % 23, 0) * 250, nullif(n % 17, 0) * 100,
        ('{loft,office,creative-space}'::text[])[n % 3 + 1], ('{available,available,leased,pending,coming-soon,available}'::text[])[n % 7 + 1],
        nullif(n % 5, 0) > 2, ('{Kitchen,Showers,Roof deck}'::text[])[n % 2 + 1 : n % 11], n
      from buildings, generate_series(1, 2800) as n`);
    await backend.sql(`
      update listings set is_approximate = sheet_order % 13 < 3,
        map_latitude = 40.7 + nullif(sheet_order % 19, 0) * 0.0005, map_longitude = -74 + nullif(sheet_order % 19, 0) * (sheet_order % 2 + 1) * 0.0004`);
  });

  /** A key that means nothing sends a search to the listings themselves. */
  async function expectSameAnswers(searches) {
    for (const filters of searches) {
      const sort = pick(['default', 'default', 'price-desc', 'size-asc']);
      const answers = (asked) =>
        one(
          `json_build_object(
            'usesBlocks', private.can_use_blocks($1::text::jsonb), 'extent', map_extent($1::text::jsonb),
            'page', search_listings($1::text::jsonb, $2, 3, 24, private.catalogue_version()),
            'pins', (
              select json_build_array(sum((pin ->> 'count')::integer), min((pin ->> 'lowestRent')::integer), bool_and((pin ->> 'isApproximate')::boolean))
              from json_array_elements(map_cells($1::text::jsonb, 0.004, 0.003)) as pin
            )
          )`,
          JSON.stringify(asked),
          sort,
        );
      const [quick, plain] = [await answers(filters), await answers({ ...filters, unknown: true })];
      expect([filters, quick.usesBlocks, plain.usesBlocks]).toEqual([filters, true, false]);
      expect([filters, quick]).toEqual([filters, { ...plain, usesBlocks: true }]);
    }
  }

  test('answer each filter, alone and with others, as the listings do', async () => {
    expect(await one(`private.is_crowded_view(null, 0.004)`)).toBe(true);
    expect(await one(`(select max(cardinality(ids)) from listing_blocks)`)).toBe(62);
    await expectSameAnswers([{}, ...alone, ...mixed]);
  });

  test.each([
    `update listings set monthly_rent = 2600, amenities = '{Showers}' where sheet_order < 99`,
    `update listings set map_latitude = 41, map_longitude = -73 where sheet_order % 50 = 0`,
    `update listings set publication = 'withdrawn' where sheet_order % 40 = 1`,
    `update listings set pinned_until = current_date + 2 where sheet_order % 300 = 22`,
    `delete from listings where sheet_order % 30 = 2`,
  ])('follow at once: %s', async (change) => {
    await backend.sql(change);
    await expectSameAnswers([{}, { minPrice: 2501, amenities: ['Showers'] }, { bounds: CHOICES.bounds[0] }]);
  });

  test('follow an import, and the next one', async () => {
    for (const rows of [
      '20 Jay St,DUMBO,4500,1000\n9 Ditmars Blvd,Astoria,900,300',
      '20 Jay St,DUMBO,2000,1000\n9 Ditmars Blvd,Astoria,900,300',
    ]) {
      await importCsv(`Address,Area,Rent,Size\n${rows}`);
      await expectSameAnswers([{}, { maxPrice: 3000, neighborhood: 'dumbo' }]);
    }
  });
});

describe('kept listings', () => {
  const SHEET =
    'Address,Area,Rent,Size,Email,Role\n1 Jay St,DUMBO,1000,500,a@example.com,Owner\n2 Jay St,DUMBO,2000,500,,';
  const rents = async (search) =>
    (await searchListings({ sort: 'price-asc', ...search })).listings.map(({ rent }) => rent);
  beforeEach(() => emptyCatalogue(backend).then(() => importCsv(SHEET)));

  test('serve later searches, which read only those that they lack', async () => {
    const [first] = (await searchListings({ maxPrice: 1500 })).listings;
    const { total, listings } = await searchListings({ sort: 'price-desc' });
    expect([total, listings.map(({ rent }) => rent)]).toEqual([2, [2000, 1000]]);
    expect(listings[1]).toBe(first);
  });

  test("give way at once to another process's edit", async () => {
    await rents();
    await backend.sql('update listings set monthly_rent = 1100 where rent = 1000');
    expect(await rents()).toEqual([1100, 2000]);
    await backend.sql(`update listing_contacts set email = 'b@example.com'`);
    expect((await searchListings({ maxPrice: 1500 })).listings[0].contact.email).toBe('b@example.com');
  });

  test('are not mixed with those of an edit that comes between two trips', async () => {
    await rents({ maxPrice: 1500 });
    const client = anonClient();
    const call = client.rpc.bind(client);
    const sending = jest.spyOn(client, 'rpc').mockImplementation((name, args) => {
      if (name !== 'listings_of_version') return call(name, args);
      const edit = backend.sql('update listings set monthly_rent = monthly_rent + 1');
      return { retry: () => edit.then(() => call(name, args)) };
    });
    expect(await rents().finally(() => sending.mockRestore())).toEqual([1001, 2001]);
  });

  test('cannot be asked for once they are not public', async () => {
    await backend.sql(`update listings set publication = 'withdrawn' where rent = 1000`);
    const all = 'listings_of_version(array(select id from listings), private.catalogue_version())';
    expect(await one(all)).toMatchObject([{ rent: 2000 }]);
  });
});
