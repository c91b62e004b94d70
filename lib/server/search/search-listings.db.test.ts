import { addDays, newYorkDate } from '#lib/domain/calendar';
import { FILTERS } from '#lib/domain/listings/filters';
import { titleOf } from '#lib/domain/listings/wording';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import { browseListings, databaseFilters, nearestMatches, searchListings } from './search-listings';

const backend = testBackend();
const found = async (search) => (await searchListings({ pageSize: 100, ...search })).listings.map(titleOf);
const daysAgo = (days) => addDays(newYorkDate(new Date()), -days);
const givePhotos = (where) =>
  backend.sql(`update listings set photos = '[{"file": "a", "width": 3, "height": 2}]' where ${where}`);

test('the database has a condition for every filter', async () => {
  const [{ body }] = await backend.sql(
    `select string_agg(prosrc, '') as body from pg_proc where proname in ('matching_listings', 'states_amenities')`,
  );
  for (const [name, { kind, values = [5] }] of FILTERS.flatMap(({ params }) => Object.entries(params))) {
    for (const value of values) {
      const sent = JSON.parse(JSON.stringify(databaseFilters({ [name]: kind === 'listOf' ? [value] : value })));
      expect([name, Object.keys(sent).length > 0]).toEqual([name, true]);
      for (const key of Object.keys(sent)) expect(body).toMatch(new RegExp(`filters (\\?|->>) '${key}'`));
    }
  }
});

describe('filters', () => {
  const [JAY, FAR_JAY, WEST, FIFTH, QUEENS, HARLEM] = [
    '20 Jay St, Unit 210',
    '120 Jay Street, Unit 2',
    '36 W 36th St, Floor 5',
    '350 Fifth Avenue',
    '43-01 22nd St',
    '55 W 125th St',
  ];
  beforeAll(() =>
    importCsv(`Address,Floor,Area,Rent,Improved Price,Size,Type,Status,Pet Friendly,Amenities,Description
20 Jay St #210,,DUMBO,4500,2500,1000,loft,Available,yes,"slop sink, freight",100% daylight
120 Jay Street #2,,DUMBO,3000,,500,creative space,60 days,,Slop sink,"O'Neill's old shop, second_hand"
36 W 36th St,5,Garment District,11000,,2400,office,Pending,no,,Near Sixth Ave
350 Fifth Avenue,,Midtown,TBD,,,office,Leased,,,
43-01 22nd St,,lic,20000,,15000,loft,,,,
55 W 125th St,,Harlem,5000,,900,office,,,,
1 Hidden St,,DUMBO,100,,100,loft,who knows,,,`),
  );

  test.each([
    [{ q: 'jay street' }, [JAY, FAR_JAY]],
    [{ q: '20 Jay St., Dumbo' }, [JAY]],
    [{ q: 'West 36 Street' }, [WEST]],
    [{ q: '5th Ave' }, [FIFTH]],
    [{ q: 'garment street' }, []],
    [{ q: '5th floor' }, [WEST]],
    [{ q: 'suite #210' }, [JAY]],
    [{ q: '43-01' }, [QUEENS]],
    [{ q: 'freight' }, [JAY]],
    [{ q: 'o’neill' }, [FAR_JAY]],
    [{ q: '%' }, [JAY]],
    [{ q: '_' }, [FAR_JAY]],
    [{ q: '\\' }, []],
    [{ q: "'" }, []],
    [{ q: "a,b.eq(1)'; drop table listings; --" }, []],
    [{ borough: ['queens'] }, [QUEENS]],
    [{ borough: ['harlem'] }, [HARLEM]],
    [{ borough: ['queens', 'harlem'] }, [QUEENS, HARLEM]],
    [{ neighborhood: ['midtown-manhattan'] }, [WEST, FIFTH]],
    [{ neighborhood: ['garment-district', 'long-island-city', 'harlem'] }, [WEST, QUEENS, HARLEM]],
    [{ notNeighborhood: ['dumbo', 'garment-district'] }, [FIFTH, QUEENS, HARLEM]],
    [{ maxRate: 30 }, [JAY, QUEENS]],
    [{ minRate: 55, maxRate: 66.67 }, [WEST, HARLEM]],
    [{ maxPrice: 2500 }, [JAY]],
    [{ minPrice: 11000 }, [WEST, QUEENS]],
    [{ minSize: 500, maxSize: 900 }, [FAR_JAY, HARLEM]],
    [{ type: 'loft' }, [JAY, FAR_JAY, QUEENS]],
    [{ availability: 'coming-soon' }, [FAR_JAY]],
    [{ petFriendly: true }, [JAY]],
    [{ amenities: ['slop-sink'] }, [JAY, FAR_JAY]],
    [{ amenities: ['slop-sink', 'freight-elevator'] }, [JAY]],
  ])('%j', async (search, expected) => expect(await found(search)).toEqual(expected));

  test('sorts by the reduced rent, with unknown rents last in both directions', async () => {
    expect(await found({ sort: 'price-asc' })).toEqual([JAY, FAR_JAY, HARLEM, WEST, QUEENS, FIFTH]);
    expect(await found({ sort: 'price-desc' })).toEqual([QUEENS, WEST, HARLEM, FAR_JAY, JAY, FIFTH]);
  });

  test('gives the whole total on each page', async () => {
    const { total, listings } = await searchListings({ page: 2, pageSize: 4 });
    expect([total, listings.map(titleOf)]).toEqual([6, [QUEENS, HARLEM]]);
  });

  test('eases one limit when nothing matches, and says which', async () => {
    const nearest = await nearestMatches({ neighborhood: ['dumbo'], maxPrice: 2000 }, 6);
    expect([nearest.eased, nearest.listings.map(titleOf)]).toEqual(['eased the price to up to $2,500/mo', [JAY]]);
    expect(await nearestMatches({ q: 'zzzz' }, 6)).toBeNull();
  });
});

describe('order', () => {
  const numbered = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1)).join('\n');
  beforeEach(() => emptyCatalogue(backend));

  test('the main rule: the first ten rows, price drops, pins, photos, featured, ready now, then the cheapest', async () => {
    await importCsv(`Address,Area,Rent,Improved Price,Featured,Status
${numbered(10, (row) => `${row} Lead St,DUMBO,${9000 - row},,${row === 7 ? 'yes' : ''},`)}
1 Soon St,DUMBO,100,,,Coming Soon
1 Dear St,DUMBO,3000,,,
1 Cheap St,DUMBO,2000,,,
1 Featured St,DUMBO,4000,,yes,
1 Photo St,DUMBO,5000,,,
1 Pinned St,DUMBO,6000,,,
1 Drop St,DUMBO,8000,7000,,`);
    await givePhotos(`address = '1 Photo St'`);
    await backend.sql(
      `update listings set pinned_until = case address when '1 Pinned St' then $1::date when '1 Dear St' then $2::date end`,
      [daysAgo(0), daysAgo(1)],
    );

    expect(await found({})).toEqual([
      ...[7, 1, 2, 3, 4, 5, 6, 8, 9, 10].map((row) => `${row} Lead St`),
      ...['Drop', 'Pinned', 'Photo', 'Featured', 'Cheap', 'Dear', 'Soon'].map((name) => `1 ${name} St`),
    ]);

    // Past 1,000 matches a page is read from an index, and the pins apart from it.
    const page = (skip, total) =>
      backend.sql(
        `select private.page_of_listings('{}', 'default', $1, 3, $2, paid, pinned) as ids from private.promoted_among('{}', '{}')`,
        [skip, total],
      );
    for (const skip of [0, 9, 12, 15]) expect(await page(skip, 1001)).toEqual(await page(skip, 17));
  });

  test('the featured sequence: fresh firsts, the first ten rows, the newest, then a shuffle that holds ten minutes', async () => {
    const special = {
      2: `1st,${daysAgo(61)}`,
      3: `1st,${daysAgo(60)}`,
      12: `1st,${daysAgo(9)}`,
      13: `1st,${daysAgo(9)}`,
      14: `1st,${daysAgo(9)}`,
      20: `yes,${daysAgo(1)}`,
      21: `yes,${daysAgo(0)}`,
    };
    await importCsv(
      `Address,Area,Featured,Date Listed\n${numbered(30, (row) => `${row} Row St,DUMBO,${special[row] ?? 'yes,'}`)}`,
    );
    await givePhotos('true');
    const sequenceAt = async (minutes) =>
      (
        await backend.sql(
          `select sheet_order from unnest(private.featured_sequence('{}', ($1::date + time '12:00') at time zone 'America/New_York' + $2 * interval '1 minute', 48))
           with ordinality as chosen (id, place) join listings using (id) order by place`,
          [daysAgo(0), minutes],
        )
      ).map(({ sheet_order }) => sheet_order);

    const [first, sameWindow, nextWindow] = [await sequenceAt(0), await sequenceAt(9), await sequenceAt(10)];
    expect(first.slice(0, 14)).toEqual([3, 12, 13, 2, 1, 4, 5, 6, 7, 8, 9, 10, 21, 20]);
    expect(sameWindow).toEqual(first);
    expect(nextWindow.slice(0, 14)).toEqual(first.slice(0, 14));
    expect(nextWindow).not.toEqual(first);
  });

  test('groups: featured needs a photo, spaces with none follow, and only lofts are recently leased', async () => {
    await importCsv(`Address,Area,Featured,Status,Type
1 Bare St,DUMBO,yes,,
2 Photo St,DUMBO,,,
3 Photo St,DUMBO,yes,,
4 Photo St,DUMBO,yes,60-90 days,
5 Bare St,DUMBO,,Application Pending,
6 Bare St,DUMBO,,Leased,loft
7 Photo St,DUMBO,yes,Leased,creative space
8 Photo St,DUMBO,,Leased,office`);
    await givePhotos(`address like '%Photo%'`);
    const { total, groups } = await browseListings({});
    const numbers = Object.entries(groups).map(([group, { listings }]) => [
      group,
      listings.map(({ address }) => parseInt(address)),
    ]);
    expect(total).toBe(8);
    expect(Object.fromEntries(numbers)).toEqual({
      featured: [3],
      available: [2, 1],
      'coming-soon': [4],
      pending: [5],
      leased: [7, 6],
    });
  });
});
