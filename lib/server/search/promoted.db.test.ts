import { importCsv, testBackend } from '../../../supabase/tests/backend';
import { browseListings, nearestMatches, searchListings, searchWithPaid } from './search-listings';

const backend = testBackend();
const AREAS = ['DUMBO', 'SoHo', 'Bushwick'];

const addressesOf = (listings) => listings.map(({ address }) => address);
const marked = ({ listings }) => addressesOf(listings.filter(({ isPromoted }) => isPromoted));
const find = (search) => searchWithPaid(search, []);
const at = (...numbers) => numbers.map((number) => `${number} Test St`);

const promote = (...numbers) =>
  backend.sql(`
    insert into promotions (listing_id, title, landlord_name, brand, days, cents, area, place, state, starts_at, ends_at)
    select id, address, 'L', 'lofts', 7, 1, neighborhood_slug, row_number() over (partition by neighborhood_slug),
      'running', now(), now() + interval '1 day'
    from listings where split_part(address, ' ', 1)::int in (${numbers})`);
const pin = (...numbers) =>
  backend.sql(`update listings set pinned_until = '2999-01-01' where split_part(address, ' ', 1)::int in (${numbers})`);

// Multiples of 3 are in DUMBO, and the rent rises with the number.
beforeAll(() => {
  const rows = Array.from({ length: 45 }, (_, index) => index + 1).map((number) => {
    const stated = number === 45 ? '1 year,Skylights. 14 ft ceilings.' : ',';
    return `${number} Test St,${AREAS[number % 3]},${2000 + number * 10},700,${stated}`;
  });
  return importCsv(`Address,Area,Rent,Size,Lease Term,Description\n${rows.join('\n')}`);
});
beforeEach(async () => {
  await backend.sql('delete from promotions');
  await backend.sql('update listings set pinned_until = null');
});

test('two of many lead, and every page size shows each listing once', async () => {
  const plain = addressesOf((await find({ pageSize: 45 })).listings);
  await promote(40, 41, 42, 43, 44, 45);
  await pin(30, 31, 32);
  for (const search of [{}, { q: 'Test' }, { minRate: 1 }]) {
    const whole = await find({ ...search, pageSize: 45 });
    const leaders = marked(whole);
    expect([leaders.length, at(40, 41, 42, 43, 44, 45)]).toEqual([2, expect.arrayContaining(leaders)]);
    expect(addressesOf(whole.listings)).toEqual([...leaders, ...plain.filter((one) => !leaders.includes(one))]);
    const pages = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((page) => find({ ...search, page, pageSize: 7 })));
    expect(pages.flatMap(({ listings }) => listings)).toEqual(whole.listings);
  }

  // Past 500 matches a page is read from an index.
  const page = (skip, total) =>
    backend.sql(
      `select private.page_of_listings('{}', 'default', $1, 3, $2, paid, pinned) as ids from private.promoted_among('{}', '{}')`,
      [skip, total],
    );
  for (const skip of [0, 1, 3, 39, 42]) expect(await page(skip, 1001)).toEqual(await page(skip, 45));
});

test('both of a neighborhood’s lead its searches and its page, whatever else is promoted', async () => {
  await promote(40, 41, 42, 43, 44, 45);
  const dumbo = { neighborhood: ['dumbo'] };
  for (const page of [await find(dumbo), (await browseListings(dumbo)).groups.available]) {
    expect(addressesOf(page.listings.slice(0, 2))).toEqual(marked(page));
    expect(marked(page).sort()).toEqual(at(42, 45));
  }
});

test('one appears only where it is known to match, and leaves its place to another', async () => {
  await promote(42, 45);
  expect(marked(await find({ maxPrice: 2440 }))).toEqual(at(42));
  expect(marked(await find({ neighborhood: ['soho'] }))).toEqual([]);
  for (const search of [{ termMonths: 24 }, { q: 'skylights' }, { minCeiling: 12 }])
    expect(marked(await find({ ...search, pageSize: 45 }))).toEqual(at(45));
  expect(marked(await nearestMatches({ neighborhood: ['dumbo'], minSize: 750 }, 45))).toEqual([]);
  expect(marked(await searchListings({ pageSize: 45 }))).toEqual([]);
});

test('a chosen sort is the same with promotions and pins as without', async () => {
  const sorted = () => find({ sort: 'price-asc', pageSize: 45 });
  const plain = addressesOf((await sorted()).listings);
  await promote(45);
  await pin(30);
  expect([addressesOf((await sorted()).listings), marked(await sorted())]).toEqual([plain, at(30, 45)]);
});

test('pins take the places that paid spaces leave, and one that does not match takes none', async () => {
  await pin(31);
  const [{ ids }] = await backend.sql(
    `select private.page_of_listings(filters, 'default', 0, 45, 1001, paid, pinned) as ids
     from cast('{"neighborhood": "dumbo"}' as jsonb) as filters, private.promoted_among(filters, '{}')`,
  );
  expect(ids).toHaveLength(15);

  await pin(30, 31, 32, 45);
  expect(marked(await find({}))).toHaveLength(2);
  await promote(45);
  const { listings } = await find({ neighborhood: ['dumbo'] });
  expect(addressesOf(listings.slice(0, 5))).toEqual(at(45, 3, 6, 9, 30));
  expect(marked({ listings })).toEqual(at(45, 30));
});
