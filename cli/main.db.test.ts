import fs from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { submitInquiry } from '#lib/server/inquiries/submit-inquiry';
import { runCli } from '../e2e/support/data-folder';
import { startHttpDouble } from '../e2e/support/loopback';
import { testBackend, emptyCatalogue, importCsv } from '../supabase/tests/backend';

const REAL_FILE = '../shared/data/listings/42floors_nyc_office_2019-10.csv';
const FIXTURE = ['e2e/fixtures/landlord.csv', '--map', 'rent=Asking', '--map', 'rentUnit=Per'];

const backend = testBackend();
const cli = (args, env = {}) => runCli(args, { DATA_DIR: backend.dataDir, ...env });
const exported = async (table) =>
  Papa.parse((await cli(['export', table])).stdout, { header: true, skipEmptyLines: true }).data;
const failsWith = (cause) => ({ code: 1, stdout: '', stderr: expect.stringMatching(new RegExp(`^.*${cause}.*\n$`)) });
beforeEach(() => emptyCatalogue(backend));

test('check prints JSON and touches no database', async () => {
  const unused = path.join(backend.dataDir, 'unused');
  const { stdout, stderr } = await cli(['check', ...FIXTURE], { DATA_DIR: unused });
  expect(JSON.parse(stdout).listings.map(({ monthlyRent }) => monthlyRent)).toEqual([
    4500,
    3300,
    2400,
    10500,
    null,
    3100,
    11000,
    9000,
  ]);
  expect([stderr, fs.existsSync(unused)]).toEqual(['', false]);
});

test.each([
  [['import', 'missing.csv'], 'missing.csv'],
  [['check', ...FIXTURE, '--map', 'rent'], 'field=Column'],
  [['export', 'secrets'], 'listings, inquiries'],
  [['admin', 'add', 'nonsense'], 'not an e-mail address'],
  [['settings', 'chatbot_enabled', 'maybe'], 'chatbot_enabled'],
  [['settings', 'promo_banner', '{oops'], 'promo_banner'],
])('%j fails with a one-line cause', async (args, cause) => expect(await cli(args)).toEqual(failsWith(cause)));

test('a Sheets link imports, and a sign-in page, an error or an empty reply changes nothing', async () => {
  let reply = [200, 'text/csv', 'Address,Area\n20 Jay St,DUMBO\n67 West St,Greenpoint'];
  const sheets = await startHttpDouble((_request, response) =>
    response.writeHead(reply[0], { 'content-type': reply[1] }).end(reply[2]),
  );
  const run = (...flags) =>
    cli(['import', 'https://docs.google.com/spreadsheets/d/1AbCdEfGhIjKlMnOpQrStUvWxYz012345/edit#gid=0', ...flags], {
      GOOGLE_SHEETS_ORIGIN: sheets.url,
    });

  expect((await run()).stdout).toContain('added 2, changed 0');
  for (const [cause, ...failure] of [
    ['web page', 200, 'text/html', '<!DOCTYPE html><html><title>Sign in</title></html>'],
    ['status: 500', 500, 'text/plain', 'Oops'],
    ['empty', 200, 'text/csv', ''],
    ['--confirm', 200, 'text/csv', 'Address,Area\n20 Jay St,DUMBO'],
  ]) {
    reply = failure;
    expect(await run()).toEqual(failsWith(cause));
  }
  expect(await backend.sql('select count(*)::int from listings where is_public')).toEqual([{ count: 2 }]);
  expect((await run('--confirm')).stdout).toContain('withdrawn 1');
  sheets.stop();
});

test.each([
  ['contact_phone', '(212) 555-0199', '"(212) 555-0199"'],
  ['brand_name', '2018', '"2018"'],
  ['tiktok_url', '', '""'],
  ['sponsor', '{"name":"A","message":"B"}', '{"name":"A","message":"B"}'],
  ['chatbot_enabled', 'false', 'false'],
])('the setting %s can be changed', async (key, typed, stored) => {
  expect((await cli(['settings', key, typed])).stdout).toBe(`${key} = ${stored}\n`);
});

test('next month’s file stops and names its source, and an import can be undone', async () => {
  const run = (name, rows, ...flags) => {
    fs.writeFileSync(
      path.join(backend.dataDir, name),
      ['Address,Area', ...rows.map((n) => `${n} Jay St,DUMBO`)].join('\n'),
    );
    return cli(['import', path.join(backend.dataDir, name), ...flags]);
  };
  await run('march.csv', [1, 2, 3, 4]);
  expect(await run('april.csv', [1, 2, 3, 5])).toEqual(
    failsWith('--source march.csv to update that source, or with --source april.csv to keep it'),
  );
  expect((await run('april.csv', [1, 2, 3, 5], '--source', 'april.csv')).stdout).toContain('repeats 3 of the 4 spaces');
  expect(await cli(['undo'])).toEqual(failsWith('"april.csv", "march.csv"'));
  expect((await cli(['undo', 'april.csv'])).stdout).toContain('the source is gone too');
  expect(await backend.sql('select count(*)::int from listings')).toEqual([{ count: 4 }]);
});

test('an export of listings can be imported as it is', async () => {
  await cli(['import', ...FIXTURE]);
  const file = path.join(backend.dataDir, 'export.csv');
  fs.writeFileSync(file, (await cli(['export', 'listings'])).stdout);
  expect((await cli(['import', file, '--source', 'landlord.csv'])).stdout).toBe(
    'Source: landlord.csv\nadded 0, changed 0, unchanged 8, withdrawn 0, skipped 0\n',
  );
});

test("a tenant's formula stays text in an export", async () => {
  await importCsv('Address,Area,Rent\n20 Jay St #210,DUMBO,4500');
  const listingIds = (await backend.sql('select id from listings')).map(({ id }) => id);
  await submitInquiry(
    {
      name: '=1+1',
      email: 'a@example.com',
      notes: '@SUM(A1)\n"more"',
      moveTiming: 'ASAP',
      intendedUse: 'Office',
      consent: true,
      listingIds,
    },
    new Headers(),
  );
  expect(await exported('inquiries')).toMatchObject([
    { name: "'=1+1", notes: '\'@SUM(A1)\n"more"', listings: '20 Jay St, Unit 210 ($4,500/mo)' },
  ]);
});

(fs.existsSync(REAL_FILE) ? test : test.skip)(
  'the 42floors file gives its distinct spaces, and accounts for every row',
  async () => {
    const maps = ['address=title', 'neighborhood=address', 'unit=floor_level', 'rent=rate_price', 'rentUnit=rate_term'];
    const { stdout } = await cli([
      'import',
      REAL_FILE,
      ...maps.flatMap((map) => ['--map', map]),
      '--set',
      'type=office',
    ]);
    expect(stdout).toContain('added 1463, changed 0, unchanged 0, withdrawn 0, skipped 1847');
    const listings = await exported('listings');
    expect(new Set(listings.map(({ id }) => id)).size).toBe(1463);
    // $52.00 per sq ft a year on 7,200 sq ft.
    expect(listings.find(({ address, floor }) => address === '381 Broadway' && floor === '5').rent).toBe('31200');
  },
);
