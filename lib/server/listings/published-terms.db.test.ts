import { addDays, newYorkDate } from '#lib/domain/calendar';
import { badgesOf } from '#lib/domain/listings/badges';
import { LOWEST_LIKELY_MONTHLY_RENT } from '#lib/domain/listings/cells/rent';
import { priceHistory } from '#lib/domain/listings/history';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { findListingToEdit } from './admin-queries';
import { toListing } from './listing-row';
import { addListing, saveListing } from './save-listing';
import { confirmRent, reclassifyRentChange } from './settle-rents';

const backend = testBackend();
const today = newYorkDate(new Date());
const jay = async () => (await backend.sql(`select * from listings where unit = '210'`))[0];
const toEdit = async () => findListingToEdit(admin, (await jay()).id);
const page = async () => resultOf(anonClient().rpc('listing_page', { page_slug: (await jay()).slug }));
const history = async () =>
  priceHistory((await page()).history)
    .map(({ rent }) => rent)
    .reverse();
const drops = async () =>
  backend.sql(`select previous_rent, news.rent from listing_news as news join listings on listings.id = listing_id
    where kind = 'drop' and news.rent = listings.rent`);
const toConfirm = async () => (await resultOf(admin.database.rpc('count_tasks', { stale_days: 45 }))).rents;
let admin;

/** Imports one space, as `Rent,Size,Improved Price,Status,Date Available`. */
const imported = (cells, more = '') =>
  importCsv(`Address,Area,Rent,Size,Improved Price,Status,Date Available\n20 Jay St #210,DUMBO,${cells}\n${more}`);

async function monthly(...rents) {
  for (const rent of rents) {
    await backend.sql('update listing_events set occurred_on = occurred_on - 30');
    await imported(`${rent},1200`);
  }
}

async function edit(typed, rentChange) {
  const { id, version } = await toEdit();
  const shown = JSON.stringify(Object.fromEntries(Object.keys(typed).map((name) => [name, '?'])));
  return saveListing(admin, { id, version, shown, rentChange, ...typed });
}

async function confirm() {
  const { id, heldRents, squareFeet } = await toEdit();
  return confirmRent(admin, { id, ...heldRents, square_feet: squareFeet });
}

beforeAll(async () => {
  admin = await newAdmin();
});
beforeEach(() => emptyCatalogue(backend));

describe('an implausible rent', () => {
  test('has the limits that the importer warns of', async () => {
    const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
    const low = LOWEST_LIKELY_MONTHLY_RENT;
    const verdicts = await backend.sql(`select private.is_implausible(rent, size) as is_odd from (values
      (${min * 100}, 1200), (${max * 100}, 1200), (${low}, null), (null, 1200),
      (${min * 100 - 1}, 1200), (${max * 100 + 1}, 1200), (${low - 1}, null)) as cases (rent, size)`);
    expect(verdicts.map(({ is_odd }) => is_odd)).toEqual([false, false, false, false, true, true, true]);
  });

  test('is nowhere public until it is confirmed, for that rent and size alone', async () => {
    await imported('77777,1200');
    const news = await backend.sql('select rent from listing_news');
    expect(JSON.stringify([await page(), await jay(), news])).not.toContain('77777');
    expect([(await jay()).is_public, await toConfirm()]).toEqual([true, 1]);
    const exported = await resultOf(serviceClient().rpc('export_listings', { skip: 0, take: 9 }));
    expect(exported).toMatchObject([{ monthly_rent: 77777 }]);

    await confirm();
    await imported('77777,1200,,Pending');
    expect([(await jay()).rent, await history(), await toConfirm()]).toEqual([77777, [77777, 77777], 0]);
    for (const cells of ['77778,1200', '77777,1210']) {
      await imported(cells);
      expect([(await jay()).rent, await toConfirm()]).toEqual([null, 1]);
    }
  });

  test('is not confirmed from a page that showed another', async () => {
    await imported('77777,1200');
    const { id, heldRents } = await toEdit();
    await imported('99999,1200');
    await expect(confirmRent(admin, { id, ...heldRents, square_feet: 1200 })).rejects.toThrow('just changed');
  });

  test('is held alone when it is the reduced one, and takes the reduced one with it otherwise', async () => {
    await imported('4500,1200,42');
    expect(await jay()).toMatchObject({ rent: 4500, reduced_rent: null, rent_hold: 'reduced' });
    await imported('450000,1200,4200');
    expect(await jay()).toMatchObject({ rent: null, rent_hold: 'asking' });
    expect([await history(), await drops()]).toEqual([[4500], []]);
  });

  test('is held in a listing made by hand, and published by correcting the size', async () => {
    const typed = { address: '20 Jay St #210', neighborhood: 'DUMBO', rent: '4500', size: '100' };
    expect((await addListing(admin, typed)).done).toContain('not shown until you confirm it');
    expect((await edit({ size: '1000' })).done).not.toContain('confirm');
    expect(await history()).toEqual([4500]);
  });

  test('leaves the history when a size arrives that shows it up', async () => {
    await imported('77777,');
    await imported('77777,1200');
    expect(await history()).toEqual([null]);
  });
});

test('a rent that turns out to be a sitting tenant’s leaves the public history, and stays out', async () => {
  await imported('3150,1200');
  await importCsv('Address,Area,Rent,Size,Tenant\n20 Jay St #210,DUMBO,3150,1200,Acme LLC');
  expect(await history()).toEqual([null, null]);
  await imported('4000,1200');
  await imported('4000,1200,,Leased');
  expect(await history()).toEqual([null, null, 4000, 4000]);
});

describe('a new rent in the next file', () => {
  test.each([
    ['a digit too many', [45000, 4500], [4500]],
    ['a digit too few', [650, 6500], [6500]],
    ['swapped digits', [5400, 4500], [4500]],
    ['an implausible figure', [450000, 4500], [4500]],
    ['a typo between two right months', [4500, 45000, 4500], [4500]],
    ['a held typo between two right months', [4500, 45, 4500], [4500]],
    ['a real rise', [4500, 4700], [4500, 4700]],
  ])('after %s announces no drop', async (_kind, rents, shown) => {
    await monthly(...rents);
    expect([await history(), await drops()]).toEqual([shown, []]);
  });

  test.each([
    ['plainly', [5000, 4500], [5000, 4500]],
    ['by a round share that swaps two digits', [4500, 4050], [4500, 4050]],
    ['after a typo', [45000, 4500, 4200], [4500, 4200]],
    ['across a held typo', [4500, 450000, 4200], [4500, 4200]],
    ['across a published typo', [4500, 42000, 4200], [4500, 4200]],
  ])('that falls %s is a drop', async (_kind, rents, shown) => {
    await monthly(...rents);
    expect([await history(), await drops()]).toEqual([shown, [{ previous_rent: shown[0], rent: shown[1] }]]);
  });

  test('that falls with a typo of its own is a drop to the corrected figure', async () => {
    await monthly(5000, 4730);
    await imported('4370,1200');
    expect([await history(), await drops()]).toEqual([[5000, 4370], [{ previous_rent: 5000, rent: 4370 }]]);
  });

  test('is a correction when it is taken back on the day, or follows a corrected size', async () => {
    await monthly(4500, 4600);
    await imported('4500,1200');
    expect(await history()).toEqual([4500]);
    await imported('4350,1160');
    expect([await history(), await drops()]).toEqual([[4350], []]);
  });

  test('leaves a corrected figure out of past months’ market figures', async () => {
    await monthly(45000, 45000, 45000, 4500);
    const { months } = await resultOf(
      anonClient().rpc('market_history', { min_rate: 5, max_rate: 500, month_count: 6 }),
    );
    expect(months.length).toBeGreaterThan(6);
    expect(new Set(months.map(({ medianRate }) => medianRate))).toEqual(new Set([45]));
  });
});

describe('an edited rent', () => {
  test('is a correction unless the editor says that it is a new price, or gives a reduced rent', async () => {
    await monthly(4600);
    await edit({ rent: '4500' });
    expect([await history(), await drops()]).toEqual([[4500], []]);
    await edit({ rent: '4200' }, 'price');
    await edit({ reducedRent: '4000' });
    expect([await history(), await drops()]).toEqual([[4500, 4200, 4000], [{ previous_rent: 4200, rent: 4000 }]]);
  });

  test('can be reclassified either way', async () => {
    await monthly(4600, 4500);
    const { id, rentChanges } = await toEdit();
    await reclassifyRentChange(admin, { id, change: rentChanges[0].id, kind: 'correction' });
    expect([await history(), await drops()]).toEqual([[4500], []]);
    await reclassifyRentChange(admin, { id, change: rentChanges[0].id, kind: 'price' });
    expect([await history(), await drops()]).toEqual([[4600, 4500], [{ previous_rent: 4600, rent: 4500 }]]);
  });
});

describe('a space that is coming soon', () => {
  const tend = () => resultOf(serviceClient().rpc('open_due_listings'));
  const version = () => backend.sql(`select version from content_versions where topic = 'listings'`);
  async function daysPass(days) {
    await backend.sql('update listings set due_on = due_on - $1::int, available_date = available_date - $1::int', [
      days,
    ]);
    await backend.sql(
      `update source_rows set data = data || jsonb_build_object('available_date', (data ->> 'available_date')::date - $1::int)
      where data ? 'available_date'`,
      [days],
    );
    await tend();
  }

  test('turns available on its date, which renews pages and makes news', async () => {
    await imported(`4500,1200,,Coming soon,${addDays(today, 10)}`);
    await daysPass(9);
    const before = await version();
    await tend();
    expect([(await jay()).status, await version()]).toEqual(['coming-soon', before]);
    await daysPass(1);
    expect((await page()).history.map(({ status }) => status)).toEqual(['coming-soon', 'available']);
    expect(await backend.sql(`select from listing_news where kind = 'available'`)).toHaveLength(1);
    await imported(`4600,1200,,Coming soon,${today}`);
    expect((await jay()).status).toBe('available');
  });

  test('counts a wait from when it was first stated, whatever else the next files change', async () => {
    await imported('4500,1200,,60 days');
    await daysPass(40);
    await imported('4600,1200,,60 days');
    expect(await jay()).toMatchObject({ status: 'coming-soon', due_on: addDays(today, 20) });
    await daysPass(20);
    await imported('4700,1200,,60 days');
    expect(await jay()).toMatchObject({ status: 'available', status_note: null });
    await imported('4700,1200,,30-45 days');
    expect(await jay()).toMatchObject({ status: 'coming-soon', due_on: addDays(today, 45) });
    await imported('4700,1200,,90+ days');
    expect(await jay()).toMatchObject({ status: 'coming-soon', due_on: null });
  });

  test('stays so when an admin says it after its date', async () => {
    await imported('4500,1200,,Available,2020-01-01');
    const changes = { status: 'coming-soon', status_note: null };
    await resultOf(admin.database.rpc('edit_listings', { listing_ids: [(await jay()).id], changes, released: [] }));
    await tend();
    expect((await jay()).status).toBe('coming-soon');
  });
});

test('only what comes after a source’s first import is badged as new', async () => {
  await imported('4500,1200');
  await imported('4600,1200', '45 Main St #5,DUMBO,6000,1500');
  const { listings } = await resultOf(
    anonClient().rpc('search_listings', { filters: {}, sort: 'default', skip: 0, take: 9 }),
  );
  expect(Object.fromEntries(listings.map((row) => [row.unit, badgesOf(toListing(row), today)]))).toEqual({
    210: [],
    5: ['NEW'],
  });
});
