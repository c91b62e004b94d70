import { loadSample } from '#cli/sample/load-sample';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { daysOnMarket } from '#lib/domain/listings/badges';
import { monthEnd, monthIndex } from '#lib/domain/market/formats';
import { monthlyFigures } from '#lib/domain/market/history';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { searchListings } from '#lib/server/search/search-listings';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';
import { importMarketSheet, readMarketSheet } from './import-market-sheet';
import { removeMarketImport } from './market-imports';

const backend = testBackend();
const PLAUSIBLE = { min_rate: 5, max_rate: 500 };
const SET = {
  snapshots: { publisher: 'P', period: 'Q1 2025' },
  leases: { source: 'S', area: 'DUMBO', size: '900', date: '2025-01-05' },
};

async function importSheet(kind, text, name = 'sheet', confirm = false) {
  const sheet = await readMarketSheet(kind, { bytes: Buffer.from(text) }, { map: {}, set: SET[kind] });
  const { result, warnings } = await importMarketSheet(kind, sheet, name, confirm);
  return { ...result, warnings };
}
const history = (selection) =>
  resultOf(anonClient().rpc('market_history', { ...PLAUSIBLE, month_count: 37, ...selection }));
const sampleRows = async () =>
  (
    await backend.sql(
      `select ${['listings', 'market_snapshots', 'signed_leases'].map((table) => `(select count(*)::int from ${table} where is_sample) as ${table}`)}`,
    )
  )[0];

afterEach(async () => {
  await emptyCatalogue(backend);
  await backend.sql('truncate market_rows, market_snapshots, signed_leases');
});

test("the sample's supply is level, its rents rise gently, and its last month is today's summary", async () => {
  await loadSample(new Date());
  const months = monthlyFigures(await history());
  const supply = months.map((month) => month.supply);
  expect(months.length).toBeGreaterThanOrEqual(24);
  expect(Math.max(...supply) / Math.min(...supply)).toBeLessThan(1.35);
  expect(months.at(-1).medianRate / months[0].medianRate).toBeCloseTo(1.07, 1);

  const { city } = await resultOf(anonClient().rpc('market_summary', PLAUSIBLE));
  expect(months.at(-1)).toMatchObject({ sampleSize: city.sampleSize, medianRate: expect.closeTo(city.medianRate, 1) });

  const loaded = await sampleRows();
  await loadSample(new Date());
  expect(await sampleRows()).toEqual(loaded);
});

test.each([
  ['snapshots', () => importSheet('snapshots', 'Area,Rent\nSoHo,80')],
  ['leases', () => importSheet('leases', 'Address,Rent\n20 Jay St,50')],
  ['listings', () => importCsv('Address,Area\n20 Jay St,DUMBO')],
])('the first real %s clear all three samples, for good', async (_, importReal) => {
  await importCsv('Address,Area\n1 Sample St,SoHo', { source: 'sample' });
  await importSheet('snapshots', 'Area,Rent\nDUMBO,50', 'sample');
  await importSheet('leases', 'Address,Rent\n1 Sample St,50', 'sample');
  for (const table of ['sources', 'buildings', 'listings', 'market_rows', 'market_snapshots', 'signed_leases'])
    await backend.sql(`update ${table} set is_sample = true`);
  expect(Object.values(await sampleRows())).not.toContain(0);
  expect((await importReal()).sampleCleared).toBe(true);
  await expect(loadSample(new Date())).rejects.toThrow('sample data was not added');
  expect(Object.values(await sampleRows())).toEqual([0, 0, 0]);
});

test.each([
  ['snapshots', 'Area,Rent', ['SoHo', 'DUMBO', 'NoMad', 'Tribeca', 'Astoria']],
  ['leases', 'Address,Rent', ['1 A St', '2 A St', '3 A St', '4 A St', '5 A St']],
])('an import of %s replaces its own rows, and asks before removing many', async (kind, headings, [a, b, c, d, e]) => {
  const run = (lines, ...rest) => importSheet(kind, [headings, ...lines].join('\n'), ...rest);
  const first = [a, b, c, d].map((name) => `${name},50.10`);
  expect(await run(first)).toMatchObject({ added: 4 });
  expect(await run(first)).toMatchObject({ added: 0, changed: 0, unchanged: 4 });
  expect(await run([`${a},51`, first[1], first[2], `${e},50`])).toMatchObject({
    added: 1,
    changed: 1,
    unchanged: 2,
    removed: 1,
  });
  expect(await run([first[1]])).toMatchObject({ published: false, removed: 3 });
  expect(await run([first[1]], 'other')).toMatchObject({ published: true, added: 1, sharedCount: 1 });
  expect(await run([`${a},51`], 'sheet', true)).toMatchObject({ published: true, removed: 3 });
  expect([await removeMarketImport(kind, 'sheet'), await removeMarketImport(kind, 'other')]).toEqual(
    Array(2).fill({ rowCount: 1, kept: 0 }),
  );
  await expect(removeMarketImport(kind, 'sheet')).rejects.toThrow('There is no import');
});

test('a lease in two files counts once, as first reported, and stays until both are gone', async () => {
  const held = () => backend.sql('select rent_per_sq_ft as rent, term_months, free_months, source from signed_leases');
  const first = { rent: 50, term_months: 60, free_months: null, source: 'A' };
  await importSheet('leases', 'Address,Rent,Term,Source\n1 A St,50,60,A', 'a');
  const { warnings } = await importSheet('leases', 'Address,Rent,Free months,Source\n1 A Street,55,3,B', 'b');
  expect(warnings).toEqual([{ row: 2, column: 'a', message: expect.stringMatching(/55 here and 50 there. That one/) }]);
  expect(await held()).toEqual([first]);

  await importSheet('leases', 'Address,Rent,Term,Source\n1 A St,55,60,A', 'a');
  expect(await held()).toEqual([{ ...first, rent: 55, free_months: 3 }]);
  expect(await removeMarketImport('leases', 'a')).toEqual({ rowCount: 1, kept: 1 });
  expect(await held()).toEqual([{ rent: 55, term_months: null, free_months: 3, source: 'B' }]);
  await removeMarketImport('leases', 'b');
  expect(await held()).toEqual([]);
});

test('a second file of snapshots changes only the figures that it gives, until it is removed', async () => {
  const held = () => backend.sql('select asking_rent, vacancy_rate from market_snapshots');
  const full = () => importSheet('snapshots', 'Area,Rent,Vacancy\nSoHo,80,12%', 'full');
  await full();
  expect(await importSheet('snapshots', 'Area,Rent\nSoHo,82', 'full')).toMatchObject({ published: false, thinned: 1 });
  await importSheet('snapshots', 'Area,Rent\nSoHo,82', 'rents');
  await full();
  expect(await held()).toEqual([{ asking_rent: 82, vacancy_rate: 12 }]);
  await removeMarketImport('snapshots', 'rents');
  expect(await held()).toEqual([{ asking_rent: 80, vacancy_rate: 12 }]);

  await importSheet('snapshots', 'Area,Period,Rent\nSoHo,Q2 2025,83\nSoHo,Q3 2025,84', 'later');
  const report = await resultOf(anonClient().rpc('market_report', { ...PLAUSIBLE, bucket_edges: [20] }));
  expect(report.snapshots.map(({ period }) => period).sort()).toEqual(['Q1 2025', 'Q3 2025']);
});

test.each([
  ['a day', 1, 211],
  ['three months', 90, 5],
])(
  'a space that was away for %s has one time on market: on its card, in the summary and in the trend',
  async (_, away, days) => {
    const ago = (count) => addDays(newYorkDate(new Date()), -count);
    await importCsv(`Address,Area,Date Listed\n1 A St,DUMBO,${ago(211)}`);
    await backend.sql('delete from listing_events');
    for (const [day, status] of [
      [200, 'available'],
      [5 + away, 'leased'],
      [5, 'available'],
    ])
      await backend.sql(
        `insert into listing_events (listing_id, occurred_on, status, publication) select id, $1, $2, 'published' from listings`,
        [ago(day), status],
      );
    const [listing] = (await searchListings({})).listings;
    expect(daysOnMarket(listing, ago(0))).toBe(`${days} days on market`);
    expect((await resultOf(anonClient().rpc('market_summary', PLAUSIBLE))).city.medianDays).toBe(days);
    expect((await history()).months.find(({ day, part }) => day === ago(0) && part === 'all').medianDays).toBe(days);
  },
);

test('a year and its last quarter are both kept, and the quarter is the latest', async () => {
  const bytes = Buffer.from('Area,Period,Rent\nSoHo,2025,78\nSoHo,Q4 2025,80');
  const sheet = await readMarketSheet('snapshots', { bytes }, { map: {}, set: { publisher: 'P' } });
  await importMarketSheet('snapshots', sheet, 'sheet');
  expect((await history({ place: 'soho' })).snapshots).toHaveLength(2);
  const report = await resultOf(anonClient().rpc('market_report', { ...PLAUSIBLE, bucket_edges: [20] }));
  expect(report.snapshots).toMatchObject([{ period: 'Q4 2025' }]);
});

test('a month counts what was on the market at its end, at the rent of that day', async () => {
  await importCsv(
    'Address,Area,Rent,Size\n1 A St,DUMBO,5000,1000\n2 A St,DUMBO,5000,1000\n3 A St,DUMBO,5000,1000\n4 A St,SoHo,9,1000',
  );
  const ago = (months) => monthEnd(monthIndex(newYorkDate(new Date())) - months);
  await backend.sql(
    `update listings set publication = case address when '2 A St' then 'withdrawn' when '3 A St' then 'deleted' else 'published' end`,
  );
  await backend.sql('delete from listing_events');
  for (const [address, months, rent, status, publication = 'published'] of [
    ['1 A St', 4, 4000, 'available'],
    ['1 A St', 3, 4000, 'leased'],
    ['1 A St', 2, 5000, 'available'],
    ['2 A St', 4, 3000, 'available'],
    ['2 A St', 1, 3000, 'available', 'withdrawn'],
    ['3 A St', 4, 5000, 'available'],
    ['4 A St', 4, 9, 'available'],
  ]) {
    await backend.sql(
      'insert into listing_events (listing_id, occurred_on, rent, status, publication) select id, $2, $3, $4, $5 from listings where address = $1',
      [address, ago(months), rent, status, publication],
    );
  }
  const byMonth = async (selection) =>
    (await history(selection)).months
      .filter(({ part }) => part === 'all')
      .sort((a, b) => a.day.localeCompare(b.day))
      .map((month) => [month.supply, month.medianRate, month.daysSampleSize]);

  // Only the space that came back has a known listing date. SoHo's absurd rent counts as supply alone.
  expect(await byMonth()).toEqual([
    [3, 42, 0],
    [2, 36, 0],
    [3, 48, 1],
    [2, 60, 1],
    [2, 60, 1],
  ]);
  expect(await byMonth({ place: 'Manhattan' })).toEqual(Array(5).fill([1, null, 0]));
  expect((await byMonth({ place: 'dumbo' })).map(([supply]) => supply)).toEqual([2, 1, 2, 1, 1]);
  expect(await byMonth({ space_type: 'office' })).toEqual([]);
});
