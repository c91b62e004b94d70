import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { csvLines } from '#lib/domain/csv';
import { readListings } from '#lib/domain/imports/read-listings';
import { PUBLIC_FIELDS } from '#lib/domain/listings/field-lists';
import { wholeData } from '#lib/domain/listings/listing-data';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { importListings } from '#lib/server/imports/import-listings';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import { exportListings } from './export-listings';

const backend = testBackend();
beforeEach(() => emptyCatalogue(backend));

const SHEET = readFileSync('lib/domain/listings/fixtures/every-field.csv', 'utf8');
const SCRAPE = '../shared/data/listings/42floors_nyc_office_2019-10.csv';

async function exported() {
  let text = '';
  for await (const rows of exportListings()) text += csvLines(rows);
  return text;
}
const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const nothingChanged = (unchanged) => ({ published: true, added: 0, changed: 0, withdrawn: 0, unchanged });

/** Without `own`, only what another site with the same listings would hold too. */
async function catalogue(own = true) {
  const rows = await backend.sql(`
    select listings.*, null as edition, to_jsonb(contact) - 'listing_id' as contact, winning_rows.data -> 'origin' as origin,
      (select count(*)::integer from listing_events where listing_id = listings.id) as events
    from listings left join listing_contacts as contact on contact.listing_id = id
    join private.winning_rows(array(select id from listings)) on winning_rows.listing_id = id
    order by listings.sheet_order`);
  return own ? rows : rows.map(({ id, slug, building_id, submitted_at, updated_at, ...rest }) => rest);
}

async function expectRoundTrips(count) {
  const [before, values, text] = [await catalogue(), await catalogue(false), await exported()];
  expect(before).toHaveLength(count);
  for (let time = 0; time < 2; time++) {
    expect(await importCsv(text)).toMatchObject(nothingChanged(count));
    expect(await catalogue()).toEqual(before);
  }
  expect(await exported()).toBe(text);

  await emptyCatalogue(backend);
  expect(await importCsv(text)).toMatchObject({ added: count });
  expect(await catalogue(false)).toEqual(values);
  const moved = await catalogue();
  for (const again of [text, await exported()]) {
    expect(await importCsv(again)).toMatchObject(nothingChanged(count));
    expect(await catalogue()).toEqual(moved);
  }
}

test('the columns that imports write are the public fields, and those of a wait and a held rent', async () => {
  const [{ columns }] = await backend.sql('select private.field_columns() as columns');
  const copied = PUBLIC_FIELDS.filter(({ name }) => !['contact', 'includeInComps'].includes(name));
  expect(columns.toSorted()).toEqual(
    [...copied.map(({ column }) => column), 'counted_wait', 'due_on', 'rent_hold'].toSorted(),
  );
});

test('the export has every field, under the headings that it always had', async () => {
  await importCsv(SHEET);
  const [first, , hidden] = rowsOf(await exported());
  expect(Object.keys(first).filter((heading) => first[heading] === '')).toEqual(['pinned until', 'include in comps']);
  expect(first).toMatchObject({
    ...{ address: '20 Jay St', unit: '210', floor: '2', neighborhood: 'DUMBO', borough: 'Brooklyn', zip: '11201' },
    ...{ latitude: '40.7041', longitude: '-73.9867', rent: '4500', 'improved price': '4200', size: '1000' },
    ...{ type: 'office', status: 'coming-soon', 'date listed': '2026-03-14', 'available date': '2027-02-01' },
    ...{ 'lease term': '3 years', featured: '1st', 'pet friendly': 'no', amenities: 'Natural light, 2,000 lb lift' },
    description: `'- Corner unit, "bright"\n= two exposures`,
    'image url': 'https://example.com/a.jpg https://example.com/w_8,h_6/b.jpg',
    ...{ 'floor plan': 'https://example.com/plan.png', 'video url': 'https://youtu.be/abcdefghijk' },
    ...{ 'contact name': 'Ana Núñez', 'contact phone': "'+1 212 555 0100", 'contact email': 'ana@example.com' },
    ...{ 'contact company': "'@Home Realty", 'contact role': 'Broker', sample: 'no' },
    'page on site': expect.stringContaining(`/listings/20-jay-st-210-dumbo-${first.id.slice(0, 8)}`),
    ...{ floors: '2', 'subway station': 'York St', 'ferry dock': 'DUMBO', 'ferry walking minutes': '0' },
  });
  expect(hidden.status).toBe('unknown');
});

test('importing an export changes nothing, in its own source or on an empty site', async () => {
  await importCsv(SHEET);
  await expectRoundTrips(5);
});

test('a sheet with ids of its own keeps its listings when it follows an export', async () => {
  await importCsv(SHEET);
  const before = await catalogue();
  await importCsv(await exported());
  expect(await importCsv(SHEET)).toMatchObject(nothingChanged(5));
  expect(await catalogue()).toEqual(before);
});

test('an export with an admin’s edits finds its listings as another source', async () => {
  await importCsv(SHEET);
  const [{ id }] = await catalogue();
  const changes = { unit: '900', monthly_rent: 5000 };
  await resultOf(serviceClient().rpc('override_listings', { listing_ids: [id], changes }));
  const before = await catalogue();
  expect(await importCsv(await exported(), { source: 'export' })).toMatchObject({ added: 0, withdrawn: 0 });
  expect(await catalogue()).toEqual(before);
});

test.each([
  ['an operator’s', null, true],
  ['another landlord’s', 'lee@example.com', false],
])('a listing’s id in %s sheet', async (_whose, landlord, isFound) => {
  await importCsv(SHEET);
  const [{ id }] = await catalogue();
  const [run] = await backend.sql(
    `insert into import_runs (source_name, landlord_email) values ('other', $1) returning id`,
    [landlord],
  );
  await backend.sql(
    `insert into import_rows (run_id, position, sheet_row, row_key, building_key, floor_key, space_key, preference, data)
     values ($1, 1, 2, $2, 'elsewhere', '', 'elsewhere', 0, '{}')`,
    [run.id, `id:${id}`],
  );
  await backend.sql('select private.match_by_id(import_runs, null, 1) from import_runs where id = $1', [run.id]);
  const rows = await backend.sql('select listing_id from import_rows where run_id = $1', [run.id]);
  expect(rows).toEqual([{ listing_id: isFound ? id : null }]);
});

test('an edited export changes what was edited, and dates that listing alone', async () => {
  await importCsv(SHEET);
  const before = await catalogue();
  const edited = (await exported()).replace('An Owner', 'New Owner');
  expect(await importCsv(edited)).toMatchObject({ changed: 1, unchanged: 4 });
  const after = await catalogue();
  expect(after[1].contact.name).toBe('New Owner');
  const isRedated = after.map(({ updated_at }, index) => +new Date(updated_at) > +new Date(before[index].updated_at));
  expect(isRedated).toEqual([false, true, false, false, false]);
});

test('rows that were stored with a key for every unknown value are unchanged after the upgrade', async () => {
  await importCsv(SHEET);
  await backend.sql('update source_rows set data = $1::text::jsonb || data', [JSON.stringify(wholeData({}))]);
  const migration = readFileSync('supabase/migrations/20261230064907_generic_listing_fields.sql', 'utf8');
  await backend.sql(/^update public\.source_rows[^;]+/m.exec(migration)[0]);
  expect(await importCsv(SHEET)).toMatchObject(nothingChanged(5));
});

test('a preview tells of a value that was emptied', async () => {
  const [{ fields }] = await backend.sql(
    `select private.changed_fields(null, '{"floors": 2, "unit": "1", "floor": null}', '{"unit": "1"}', false) as fields`,
  );
  expect(fields).toEqual([{ field: 'floors', before: 2, after: null, isOverridden: false }]);
});

(existsSync(SCRAPE) ? test : test.skip)(
  'real listings make the round trip',
  async () => {
    const map = { address: 'title', neighborhood: 'address', unit: 'floor_level', rent: 'rate_price' };
    const options = { map: { ...map, rentUnit: 'rate_term' }, set: { type: 'office' } };
    const report = readListings(await parseTable(readFileSync(SCRAPE)), options, new Date());
    await importListings({ source: 'sheet', url: null, options, report });
    await expectRoundTrips(1463);
  },
  300_000,
);
