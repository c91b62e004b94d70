import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { inReader } from '#lib/gateways/reader/in-reader';
import { loadSheet } from '#lib/gateways/sheets/load-sheet';
import expected from './fixtures/expected.json';
import layouts from './fixtures/layouts/expected.json';

const read = async (path, options = { map: {}, set: {} }) =>
  inReader(
    'listings',
    await loadSheet(path, { offline: true, allowHosts: [] }),
    options,
    new Date('2026-12-01T17:00:00Z'),
  );

const CASES = [
  ...Object.entries(expected),
  ...Object.entries(layouts).map(([file, wanted]) => [`layouts/${file}`, wanted]),
];

test.each(CASES)('%s gives its expected result', async (file, wanted) => {
  const reading = read(`lib/domain/imports/fixtures/${file}`);
  if (wanted.refused) return expect(reading).rejects.toThrow(wanted.refused);

  const { listings, skipped, warnings } = await reading;
  expect(listings).toMatchObject(wanted.listings);
  expect(skipped.map(({ row }) => row)).toEqual(wanted.skipped);
  expect([...new Set(warnings.map(({ row }) => row))]).toEqual(wanted.warned);
});

const SCRAPE = '../shared/data/listings/42floors_nyc_office_2019-10.csv';

(existsSync(SCRAPE) ? test : test.skip)('a real scrape is accounted for row by row, with right rents', async () => {
  const map = {
    address: 'title',
    neighborhood: 'address',
    unit: 'floor_level',
    rent: 'rate_price',
    rentUnit: 'rate_term',
  };
  const { listings, skipped } = await read(SCRAPE, { map, set: { type: 'office' } });
  const rows = Papa.parse(readFileSync(SCRAPE, 'utf8'), { header: true, skipEmptyLines: true }).data;

  const unmapped = await read(SCRAPE);
  const essence = ({ address, unit, floor, neighborhood, monthlyRent }) => [
    address,
    unit,
    floor,
    neighborhood,
    monthlyRent,
  ];
  expect(unmapped.listings.map(essence)).toEqual(listings.map(essence));
  expect(listings).toHaveLength(1463);
  expect([...listings, ...skipped].map(({ row }) => row).sort((a, b) => a - b)).toEqual(rows.map((_, at) => at + 2));
  for (const { row, monthlyRent, borough } of listings) {
    const { rate_price, rate_term, sqft } = rows[row - 2];
    const [cents, size] = [Math.round(rate_price.replace(/[$,]/g, '') * 100), Number(sqft.replace(',', ''))];
    const centsAYear = cents * { mo: 12, yr: 1, 'sqft/yr': size, 'sqft/mo': size * 12 }[rate_term];
    expect([row, monthlyRent]).toEqual([row, Math.round(centsAYear / 1200) || null]);
    expect(borough).not.toBeNull();
  }
});
