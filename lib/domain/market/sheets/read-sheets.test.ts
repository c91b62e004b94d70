import fs from 'node:fs';
import { csvLines } from '#lib/domain/csv';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { readPeriod } from './cells';
import { LEASE_LAYOUT, SNAPSHOT_LAYOUT } from './layouts';
import { readLeases } from './read-leases';
import { readSnapshots } from './read-snapshots';

const read = async (reader, text, set = {}) =>
  reader(await parseTable(Buffer.from(text)), { map: {}, set }, '2026-12-25');
const snapshots = (text) => read(readSnapshots, text, { publisher: 'P', period: 'Q3 2026' });
const leases = (text) =>
  read(readLeases, text, { neighborhood: 'DUMBO', source: 'S', signedDate: '2026-01-05', size: '1000', rent: '50' });

test.each([
  ['Q3 2026', 'Q3 2026', '2026-09-30'],
  ['2026-Q1', 'Q1 2026', '2026-03-31'],
  ['4Q25', 'Q4 2025', '2025-12-31'],
  ['H1 2026', 'H1 2026', '2026-06-30'],
  ['February 2024', 'Feb 2024', '2024-02-29'],
  ['Nov-26', 'Nov 2026', '2026-11-30'],
  ['2026-08', 'Aug 2026', '2026-08-31'],
  ['2025', '2025', '2025-12-31'],
  ['8/27/2025', 'Aug 27, 2025', '2025-08-27'],
])('the period %s is %s', (text, label, end) => expect(readPeriod(text).value).toMatchObject({ label, end }));

test.each(['Q5 2026', 'H3 2026', 'Nov 26', '2026-13', 'spring', '0001-02'])('%s is no period', (text) =>
  expect(readPeriod(text).value).toBeNull(),
);

test.each([
  ['Avg Rent', '$54/sq ft', { asking_rent: 54 }],
  ['Asking Rent ($/SF/mo)', '4.50', { asking_rent: 54 }],
  ['Office Rent', '$45 - $60', { office_rent_low: 45, office_rent_high: 60 }],
  ['Office Rent', '$4-5/sf/mo', { office_rent_low: 48, office_rent_high: 60 }],
  ['Inventory', '699.4M sq ft', { inventory: 699_400_000 }],
  ['Under Construction', '82.4K', { under_construction: 82_400 }],
  ['Net Absorption', '(2.2M)', { net_absorption: -2_200_000 }],
  ['Net Absorption', '−12,500 SF', { net_absorption: -12_500 }],
  ['priceGrowthYoY', '+2.4%', { rent_growth: 2.4 }],
  ['Vacancy', '12,5 %', { vacancy_rate: 12.5 }],
  ['Vacancy', '0%', { vacancy_rate: 0 }],
])('%s of %s is read with no warning', async (heading, cell, expected) => {
  expect(await snapshots(`Area,${heading}\nSoHo,"${cell}"`)).toMatchObject({ rows: [expected], warnings: [] });
});

test.each(['-3%', 'low', '10-12%', '140%'])('a vacancy of %s is unknown, with a warning', async (cell) => {
  const { rows, warnings } = await snapshots(`Area,Rent,Vacancy\nSoHo,80,${cell}`);
  expect([rows[0].vacancy_rate, warnings.length]).toEqual([null, 1]);
});

test('a column of fractions is read as a workbook means it, and says so', async () => {
  const fractions = await snapshots('Area,Vacancy,Rent growth\nSoHo,0.125,-0.02\nDUMBO,0.07,0.035');
  expect(fractions.rows.map((row) => [row.vacancy_rate, row.rent_growth])).toEqual([
    [12.5, -2],
    [7, 3.5],
  ]);
  expect(fractions.warnings).toHaveLength(4);
  const percents = await snapshots('Area,Vacancy\nSoHo,0.5\nDUMBO,7');
  expect(percents.rows.map((row) => row.vacancy_rate)).toEqual([0.5, 7]);
});

test('all 30 neighborhoods are known by name', async () => {
  const { rows } = await snapshots(`Area,Rent\n${NEIGHBORHOODS.map(({ name }) => `${name},50`).join('\n')}`);
  expect(rows.map((row) => row.neighborhood_slug)).toEqual(NEIGHBORHOODS.map(({ slug }) => slug));
});

test('a year is no duplicate of its last quarter', async () => {
  const text = 'Area,Period,Rent\nSoHo,Q4 2025,80\nSoHo,2025,78\nSoHo,4Q25,81';
  const { rows, skipped } = await read(readSnapshots, text, { publisher: 'P' });
  expect(rows.map((row) => row.period)).toEqual(['Q4 2025', '2025']);
  expect(skipped).toEqual([{ row: 4, reason: 'Same publisher, neighborhood and period as row 2' }]);
});

test('every skipped snapshot has its reason', async () => {
  const { rows, skipped } = await snapshots(
    'Area,Period,Rent\nSoHo,,80\nsoho,3Q26,81\nGarment District,,50\nParis,,50\nDUMBO,Q1 2027,50\nDUMBO,soon,50\nDUMBO,,',
  );
  expect(rows).toHaveLength(1);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    'Same publisher, neighborhood and period as row 2',
    expect.stringContaining('only part of Midtown Manhattan'),
    expect.stringContaining('not one of the 30'),
    'Q1 2027 has not begun',
    expect.stringContaining("'soon' is not a period"),
    'No figures',
  ]);
});

test.each([
  ['Monthly Rent', '4500', { rent_per_sq_ft: 54 }],
  ['Starting Rent ($/SF)', '54.25', { rent_per_sq_ft: 54.25 }],
  ['Rent', '$54,000/yr', { rent_per_sq_ft: 54 }],
  ['Term', '5 years 3 months', { term_months: 63 }],
  ['Term (years)', '2.5', { term_months: 30 }],
  ['Term months', '6', { term_months: 6 }],
  ['Term', '5', { term_months: null }],
  ['TI', '$25/sf', { allowance_per_sq_ft: 25 }],
  ['TI', '$50,000', { allowance_per_sq_ft: null }],
  ['Type', 'Retail', { type: null }],
])("a lease's %s of %s", async (heading, cell, expected) => {
  expect((await leases(`Address,Unit,${heading}\n20 Jay St,2,"${cell}"`)).rows).toMatchObject([expected]);
});

test.each([
  ['a column of whole monthly rents', ['$450,200', '200,400', '4500,1000'], [27, 6, 54]],
  ['a column of whole yearly rents', ['54000,1000', '30000,1000'], [54, 30]],
  ['a column of rates', ['54,100', '175,20000'], [54, 175]],
  ['a monthly rent among rates', ['54,1000', '$450,200', '$450/mo,200', '200,400'], [54, 27]],
  ['a rent that could be monthly or yearly', ['30000,1000'], []],
  ['a rent that fits no unit', ['450,2000'], []],
])('with no unit, %s is read only as far as the sizes prove it', async (_, cells, rates) => {
  const { rows, skipped } = await leases(
    `Address,Rent,Size\n${cells.map((row, at) => `${at + 1} A St,${row}`).join('\n')}`,
  );
  expect(rows.map((row) => row.rent_per_sq_ft)).toEqual(rates);
  for (const { reason } of skipped) expect(reason).toContain('Write its unit');
});

test('an asking rent is never taken for a signed one', async () => {
  const sheet = await read(
    readLeases,
    'Address,Area,Size,Date,Asking Rent,Source\n20 Jay St,DUMBO,900,2026-01-05,54,S',
  );
  expect(sheet).toMatchObject({ rows: [], skipped: [{ reason: 'No rent' }], warnings: [{ column: 'Asking Rent' }] });
});

test('a lease with an absurd rent, a future date or a twin is skipped', async () => {
  const { skipped } = await leases(
    'Address,Rent,Date\n1 A St,$4500/sf,\n2 A St,50,2027-01-01\n3 A St,50,\n3 A Street,51,',
  );
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('outside $5-500'),
    expect.stringContaining('in the future'),
    'Same space and date as row 4',
  ]);
});

test.each([
  ['snapshots', readSnapshots, SNAPSHOT_LAYOUT],
  ['leases', readLeases, LEASE_LAYOUT],
])('a download of %s reads back as it was', async (kind, reader, layout) => {
  const { rows } = await read(reader, fs.readFileSync(`e2e/fixtures/${kind}.csv`));
  const download = csvLines([
    Object.keys(layout),
    ...rows.map((row) => Object.values(layout).map((cell) => cell(row))),
  ]);
  expect(rows.length).toBeGreaterThan(2);
  expect((await read(reader, download)).rows).toEqual(rows);
});
