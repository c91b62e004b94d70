import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { loadSample } from '#cli/sample/load-sample';
import { buildingSummary } from '#lib/domain/buildings/wording';
import { DATASET_NAMES } from '#lib/domain/records/datasets';
import { anonClient } from '#lib/gateways/supabase/clients';
import { findBuildings } from '#lib/server/buildings/queries';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { judgeLots } from '#lib/server/zoning/judge-lots';
import { censusWorkbook } from '../../../e2e/support/census-workbook';
import { nowPermit, plutoLot, startOpenData } from '../../../e2e/support/open-data';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';
import { advanceSync, newSync } from './advance-sync';
import { loadRecordFile } from './load-record-file';
import { queueDueSyncs } from './sync-job';

const [NOW, ISSUANCE, PLUTO] = ['rbx6-tga4', 'ipu4-2q9a', '64uk-42ks'];
const FIXTURES = 'lib/domain/records/fixtures';
const DATA = '../shared/data';
const withRealFiles = fs.existsSync(DATA) ? test : test.skip;

const backend = testBackend();
let portal;

beforeAll(async () => {
  portal = await startOpenData();
  Object.assign(process.env, {
    OPEN_DATA_ORIGIN: portal.url,
    ACS_URL: `${portal.url}/acs.zip`,
    OPEN_DATA_APP_TOKEN: 'a-token',
  });
});
afterAll(() => portal.stop());
beforeEach(async () => {
  Object.assign(portal, { rows: {}, requests: [], intercept: null });
  // Emptying the catalogue is slow, and most tests leave it empty.
  if ((await backend.sql('select from buildings limit 1')).length > 0) await emptyCatalogue(backend);
  for (const table of ['permits', 'tax_lots']) await backend.sql(`delete from ${table}`);
  await backend.sql(
    'update city_syncs set (state, cause, ran_at, loaded_at, synced_at, mark) = (null, null, null, null, null, null)',
  );
});

/** Runs to the end without sleeping, and lists the waits that it was asked for. */
async function sync(dataset, today = '2026-12-20') {
  const waits = [];
  let run = newSync(dataset);
  while ((run = await advanceSync(run, new Date(`${today}T17:00Z`))).state === 'running')
    if (run.waitSeconds) waits.push(run.waitSeconds);
  return { ...run, waits };
}
const loadFile = (file, expected = DATASET_NAMES) =>
  loadRecordFile(file, { expected, now: new Date('2026-12-20T17:00Z') });
const listAt = (...places) =>
  importCsv(`Address,Borough,Zip,Rent,Size,Status\n${places.map((place) => `${place},3000,700,Available`).join('\n')}`);
const search = async (filters = {}) =>
  (await anonClient().rpc('search_permits', { filters, skip: 0, take: 25 }).throwOnError()).data;
const recordsOf = async (page_slug) =>
  (await anonClient().rpc('building_records', { page_slug, take: 8 }).throwOnError()).data;
const status = async (dataset) => (await backend.sql('select * from city_syncs where dataset = $1', [dataset]))[0];
const answer =
  (code, body = '', headers = {}) =>
  (_, response) =>
    response.writeHead(code, headers).end(body);

describe('permits from the portal', () => {
  test('are read in ordered pages, for the last two years and the ZIP codes of the site', async () => {
    portal.rows[NOW] = [
      ...Array.from({ length: 2100 }, (_, number) => nowPermit(number, '2026-03-02')),
      nowPermit('old', '2024-11-30'),
      nowPermit('far', '2026-03-02', { zip_code: '10305' }),
    ];
    expect(await sync('dob-now')).toMatchObject({ state: 'succeeded', tally: { read: 2100, kept: 2100 } });
    expect(portal.requests.map(({ query, headers }) => [query.$offset, query.$order, headers['x-app-token']])).toEqual(
      ['0', '1000', '2000'].map((offset) => [offset, ':id', 'a-token']),
    );
    expect(await search()).toMatchObject({ total: 2100, byMonth: { '2026-03': 2100 }, isSample: false });
  });

  test('are then asked for only when new, but whole for a new ZIP code and again after a month', async () => {
    portal.rows[NOW] = [nowPermit(1, '2026-03-02'), nowPermit(2, '2026-03-02', { zip_code: '10305', nta: '' })];
    await sync('dob-now');
    portal.rows[NOW].push(nowPermit(3, '2026-12-15'));
    expect((await sync('dob-now', '2026-12-21')).tally.read).toBe(1);
    await listAt('1 Hylan Blvd,Staten Island,10305');
    expect((await sync('dob-now', '2026-12-22')).tally.read).toBe(2);

    portal.rows[NOW][0] = nowPermit(1, '2026-03-02', { job_description: 'CORRECTED' });
    expect((await sync('dob-now', '2027-01-20')).tally.read).toBe(3);
    expect((await search()).permits.map(({ description }) => description)).toEqual([
      'NEW PARTITIONS',
      'CORRECTED',
      'NEW PARTITIONS',
    ]);
  });

  test('in the older system are chosen by year, since its dates are text', async () => {
    const issued = (permit_si_no, issuance_date, run) => ({
      ...{
        borough: 'BROOKLYN',
        house__: '20',
        street_name: 'JAY ST',
        job__: '3001',
        permit_type: 'PL',
        zip_code: '11201',
      },
      ...{ permit_si_no, issuance_date, dobrundate: `${run}T00:00:00.000` },
    });
    portal.rows[ISSUANCE] = [
      issued('1', '01/05/2026', '2026-01-06'),
      issued('2', '12/30/2019', '2026-12-19'),
      issued('3', '02/01/2024', '2024-02-02'),
    ];
    expect((await sync('dob-issuance')).tally).toEqual({
      read: 2,
      kept: 1,
      skipped: { 'issued before 2024-12-01': 1 },
    });
    portal.rows[ISSUANCE].push(issued('4', '01/02/2027', '2027-01-03'));
    expect((await sync('dob-issuance', '2027-01-04')).tally).toMatchObject({ read: 1, kept: 1 });
  });

  test('wait longer after each 429, and as long as Retry-After says', async () => {
    portal.rows[NOW] = [nowPermit(1, '2026-03-02')];
    const refusals = [answer(429), answer(429), answer(429, '', { 'retry-after': '30' })];
    portal.intercept = (...exchange) => refusals.shift()?.(...exchange);
    expect(await sync('dob-now')).toMatchObject({ state: 'succeeded', waits: [1, 2, 30], tally: { kept: 1 } });
  });

  test.each([
    ['endless 429s', answer(429), 'answered 429'],
    ['an outage', answer(503), 'answered 503'],
    ['a column that is gone', answer(400, '{"message": "No such column: nta"}'), 'No such column: nta'],
    ['a web page', answer(200, '<html>Maintenance</html>'), 'something other than a list of rows'],
    ['a cut-off reply', answer(200, '[{"borough": "BROO'), 'something other than a list of rows'],
    [
      'renamed columns',
      answer(200, JSON.stringify([{ ...nowPermit(1, ''), issued_date: undefined }])),
      'no column issued_date',
    ],
  ])('outlast %s, and the cause is kept for the admin', async (_, reply, cause) => {
    portal.rows[NOW] = [nowPermit(1, '2026-03-02')];
    await sync('dob-now');
    const [before, { mark }] = [await search(), await status('dob-now')];
    portal.intercept = reply;
    expect((await sync('dob-now', '2026-12-21')).state).toBe('failed');
    expect(await search()).toEqual(before);
    expect(await status('dob-now')).toMatchObject({ state: 'failed', cause: expect.stringContaining(cause), mark });
  });
});

test('permits are found by address, neighborhood, work and date', async () => {
  const { tally } = await loadFile(`${FIXTURES}/dob-now-export.csv`);
  expect(tally).toEqual({ read: 6, kept: 4, skipped: { 'not issued yet': 1, "outside the site's ZIP codes": 1 } });
  await loadFile(`${FIXTURES}/dob-now-export.csv`);
  const days = async (filters) => (await search(filters)).permits.map(({ issuedOn }) => issuedOn.slice(5));
  expect(await days({ q: '20 Jay St' })).toEqual(['11-16', '03-02']);
  expect(await days({ q: '43-01 22nd street' })).toEqual(['06-09']);
  expect(await days({ neighborhood: 'dumbo', work: 'scaffold' })).toEqual(['05-05']);
  expect(await days({ from: '2026-05-05', to: '2026-06-09' })).toEqual(['06-09', '05-05']);
  expect(await days({ q: '%' })).toEqual([]);
});

test('a search and a building say how far all the permits reach, whatever they match', async () => {
  expect(await search()).toMatchObject({ span: null, loadedMonths: [] });
  await listAt('1 Hylan Blvd,Staten Island,10305');
  portal.rows[NOW] = ['2025-12-31', '2026-01-01', '2026-01-31', '2026-06-09'].map((day, at) => nowPermit(at, day));
  await sync('dob-now');
  const span = ['2025-12-31', '2026-06-09'];
  expect(await search({ q: 'hylan' })).toMatchObject({
    total: 0,
    span,
    loadedMonths: ['2025-12', '2026-01', '2026-06'],
  });
  expect(await recordsOf('1-hylan-blvd-staten-island')).toMatchObject({ permitCount: 0, span });
});

describe('a file', () => {
  const write = (name, text) => (
    fs.writeFileSync(path.join(backend.dataDir, name), text),
    path.join(backend.dataDir, name)
  );
  const permits = fs.readFileSync(`${FIXTURES}/dob-now-export.csv`, 'utf8');

  test.each([
    ['cut short', permits.slice(0, -70), 'may be incomplete'],
    ['with a renamed column', permits.replace('Issued Date', 'Day'), 'no column issued_date'],
    ['of listings', 'Address,Rent\n20 Jay St,3000', 'is not PLUTO'],
    ['that is a web page', '<!doctype html>', 'web page'],
    ['that is empty', '', 'no rows'],
  ])('%s is refused', async (_, text, cause) => {
    await expect(loadFile(write('download', text))).rejects.toThrow(cause);
    expect((await search()).total).toBe(0);
  });

  test('of another dataset than the one named is refused', () =>
    expect(loadFile(`${FIXTURES}/pluto-export.csv`, ['acs'])).rejects.toThrow('The file is PLUTO, not acs.'));
});

describe('lots', () => {
  test('are asked for by address or number, for the buildings that need them, and never go back a release', async () => {
    await listAt(
      '20 Jay St,Brooklyn,',
      '4301 22nd St,Queens,',
      '1140 Sixth Avenue,Manhattan,',
      '55 Washington St,Brooklyn,',
    );
    await backend.sql(`update buildings set bbl = '3000380001' where address like '55 %'`);
    portal.rows[PLUTO] = [
      plutoLot(),
      plutoLot({ lot: '2', bbl: '3000190002', address: '120 JAY STREET' }),
      plutoLot({ lot: '3', bbl: '3000190003', address: '20 JAYSON AVENUE' }),
      plutoLot({ block: '38', bbl: '3000380001.00000000', address: '98 WATER STREET', yearbuilt: '1909' }),
      plutoLot({ borough: 'QN', bbl: '4000190001', address: '43-01 22 STREET', yearbuilt: '1925' }),
      plutoLot({ borough: 'MN', bbl: '1000190001', address: '1140 AVENUE OF THE AMERICAS', yearbuilt: '1926' }),
    ];
    expect((await sync('pluto')).tally).toEqual({ read: 5, kept: 4, skipped: { 'not a building on the site': 1 } });
    const slugs = [
      '20-jay-st-brooklyn',
      '4301-22nd-st-queens',
      '1140-sixth-avenue-manhattan',
      '55-washington-st-brooklyn',
    ];
    expect((await Promise.all(slugs.map(recordsOf))).map(({ lot }) => lot.year_built)).toEqual([
      1911, 1925, 1926, 1909,
    ]);

    await sync('pluto');
    expect(portal.requests).toHaveLength(1);
    await loadFile(`${FIXTURES}/pluto-export.csv`);
    expect((await recordsOf(slugs[0])).lot.version).toBe('26v2');
  });

  describe('zoning', () => {
    const verdict = async (use) =>
      (await backend.sql('select private.zoning_verdict(id, $1) as verdict from buildings', [use]))[0].verdict;
    const parcel = async () => {
      const [{ id }] = await backend.sql('select id from listings');
      return (await anonClient().rpc('listing_parcel', { listing: id }).throwOnError()).data;
    };
    beforeEach(() => listAt('20 Jay St,Brooklyn,'));

    test('is unknown until a record has it, survives a thinner file, and follows a rezoning', async () => {
      expect([(await parcel()).lot, await verdict('office')]).toEqual([null, 'unknown']);
      await loadFile(`${FIXTURES}/pluto-export.csv`);
      expect((await parcel()).lot).toMatchObject({ special_districts: null, in_flood_zone_2015: null });
      expect(await verdict('office')).toBe('unknown');

      portal.rows[PLUTO] = [plutoLot({ version: '26v1', spdist1: 'MX-2', splitzone: false, pfirm15_flag: '1' })];
      await sync('pluto');
      await loadFile(`${FIXTURES}/pluto-export.csv`);
      expect((await parcel()).lot).toMatchObject({
        special_districts: ['MX-2'],
        in_flood_zone_2007: false,
        in_flood_zone_2015: true,
      });
      expect([await verdict('office'), await verdict('woodshop')]).toEqual(['allowed', 'conditions']);

      await backend.sql(`update tax_lots set read_at = now() - interval '31 days'`);
      portal.rows[PLUTO] = [plutoLot({ zonedist1: 'R6B' })];
      await sync('pluto');
      expect(await verdict('woodshop')).toBe('not-allowed');
    });

    test('is judged again when the rules change, and is unknown where an admin states other zoning', async () => {
      portal.rows[PLUTO] = [plutoLot()];
      await sync('pluto');
      await backend.sql(`update tax_lots set verdicts = '{"office": "not-allowed"}', judged_by = 'earlier'`);
      await judgeLots();
      expect(await verdict('office')).toBe('allowed');

      await backend.sql(`update buildings set facts = '{"zoning": "R6"}'`);
      expect([await verdict('office'), (await parcel()).statedZoning]).toEqual(['unknown', 'R6']);
    });
  });

  test.each([
    ['1', { yearBuilt: 1911, floors: 11 }, /^This 11-floor building in Brooklyn, built in 1911, has/],
    ['16', { yearBuilt: null, floors: null }, /^This building in Brooklyn has/],
  ])('with %s buildings describe one of them as %j', async (numbldgs, facts, summary) => {
    await listAt('20 Jay St,Brooklyn,');
    portal.rows[PLUTO] = [plutoLot({ numbldgs, numfloors: '11' })];
    await sync('pluto');

    const [building] = (await findBuildings({}, 1)).buildings;
    expect(building).toMatchObject(facts);
    expect(buildingSummary(building, (await recordsOf(building.slug)).lot)).toMatch(summary);
  });

  test("bring a building the permits filed at its lot's other address, until its own number is known", async () => {
    await listAt('20 Jay St,Brooklyn,');
    portal.rows = {
      [PLUTO]: [plutoLot()],
      [NOW]: [nowPermit(1, '2026-03-02', { street_name: 'JOHN STREET', bin: '3000011' })],
    };
    await sync('dob-now');
    expect((await recordsOf('20-jay-st-brooklyn')).permitCount).toBe(0);
    await sync('pluto');
    expect((await recordsOf('20-jay-st-brooklyn')).permitCount).toBe(1);
    await backend.sql(`update buildings set bin = '3000010'`);
    expect((await recordsOf('20-jay-st-brooklyn')).permitCount).toBe(0);
  });
});

test('sample records are marked, never mix with real ones, and go with the first real import', async () => {
  await loadSample(new Date());
  const slug = '61-hope-street-brooklyn';
  const sample = await recordsOf(slug);
  expect([sample.lot.is_sample, sample.permits[0].isSample, (await search()).isSample]).toEqual([true, true, true]);

  portal.rows[NOW] = [nowPermit(1, '2026-03-02', { house_no: '61', street_name: 'HOPE STREET' })];
  await sync('dob-now');
  expect(await search()).toMatchObject({ total: 1, isSample: false, permits: [{ buildingSlug: null }] });
  expect((await recordsOf(slug)).permits).toEqual(sample.permits);

  await listAt('61 Hope Street,Brooklyn,');
  expect(await recordsOf(slug)).toMatchObject({ lot: null, permitCount: 1 });
  expect(await backend.sql('select id from permits where is_sample union select bbl from tax_lots')).toEqual([]);
});

test('the schedule waits for real listings, then runs each dataset once, in jobs', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  portal.rows = { [PLUTO]: [plutoLot()], [NOW]: [nowPermit(1, new Date(Date.now() - 2e8).toISOString().slice(0, 10))] };
  await queueDueSyncs();
  expect(await backend.sql('select from jobs')).toEqual([]);
  await listAt('20 Jay St,Brooklyn,');
  await queueDueSyncs();
  await queueDueSyncs();
  while ((await runDueJobs()) > 0);
  await queueDueSyncs();
  await runDueJobs();

  expect(portal.requests.filter(({ path }) => /resource|acs/.test(path))).toHaveLength(4);
  expect(await recordsOf('20-jay-st-brooklyn')).toMatchObject({ lot: { year_built: 1911 }, permitCount: 1 });
  expect(await status('acs')).toMatchObject({ state: 'failed', cause: expect.stringContaining('answered 404') });
});

withRealFiles('recorded replies of the portal load through a sync', async () => {
  const recorded = (file) => JSON.parse(fs.readFileSync(`${DATA}/${file}`, 'utf8'));
  await listAt('84-74 257th St,Queens,11001', '60 Bay 34th Street,Brooklyn,11214');
  portal.rows = {
    [PLUTO]: recorded('pluto/pluto_26v2_api.json'),
    [NOW]: recorded('permits/dob_now_approved_api.json'),
    [ISSUANCE]: recorded('permits/dob_permit_issuance_api.json'),
  };
  await sync('pluto');
  await sync('dob-issuance', '2021-01-01');
  await sync('dob-now', '2025-01-01');
  expect((await recordsOf('84-74-257th-st-queens')).lot).toMatchObject({
    bbl: '4087860042',
    year_built: 1945,
    floors: 2,
  });
  expect((await recordsOf('60-bay-34th-street-brooklyn')).permits).toMatchObject([{ jobNumber: '340733647' }]);
  expect((await search({ q: '836 broadway' })).permits).toMatchObject([{ estimatedCost: 100000 }]);
});

describe('the survey', () => {
  const figures = () => backend.sql('select * from census_figures order by area_code, topic');
  const archive = (workbooks) =>
    Buffer.from(
      zipSync(
        Object.fromEntries(Object.entries(workbooks).map(([name, bytes]) => [`ACS/Neighborhood-NTA/${name}`, bytes])),
        { level: 0 },
      ),
    );

  withRealFiles("ships as City Planning's workbooks have it, and an older one changes nothing", async () => {
    const shipped = await figures();
    const read = (file) => fs.readFileSync(`${DATA}/acs/${file}`);
    const files = ['demo_2021acs5yr_nta.xlsx', 'Econ_1923_NTA.xlsx', 'hous_2021acs5yr_nta.xlsx'];
    portal.intercept = answer(200, archive(Object.fromEntries(files.map((file) => [file, read(file)]))));
    expect(await sync('acs')).toMatchObject({ state: 'succeeded', tally: { read: 786, kept: shipped.length } });
    expect((await loadFile(`${DATA}/acs/econ_2021acs5yr_nta.xlsx`)).tally.kept).toBe(0);
    expect(await figures()).toEqual(shipped);
  });

  test('is replaced by a newer archive only if that is whole, and is not downloaded twice', async () => {
    const before = await figures();
    const work = { MdHHIncE: 1, MdHHIncM: 1, Wrkr16plE: 1, CW_PbTrnsE: 1, CW_WlkdE: 1, CW_WrkdHmE: 1, MnTrvTmE: 1 };
    const housing = { MdGRE: 1, MdGRM: 1, OcHU1E: 1, ROcHU1E: 1 };
    const workbooks = {
      'Dem_2024_NTA.xlsx': await censusWorkbook({ Pop_1E: 500, MdAgeE: 40 }, 2024),
      'Econ_2024_NTA.xlsx': await censusWorkbook(work, 2024),
      'Hous_2024_NTA.xlsx': await censusWorkbook(housing, 2024, ['BK0101']),
    };
    portal.intercept = answer(200, archive(workbooks));
    expect((await sync('acs')).cause).toContain('there is no area BK0102');
    portal.intercept = answer(200, '<html>Moved</html>');
    expect((await sync('acs')).cause).toContain('not a workbook or a zip archive');
    expect(await figures()).toEqual(before);

    const whole = archive({ ...workbooks, 'Hous_2024_NTA.xlsx': await censusWorkbook(housing, 2024) });
    portal.intercept = (request, response) =>
      (request.headers['if-none-match'] === '"1"' ? answer(304) : answer(200, whole, { etag: '"1"' }))(
        request,
        response,
      );
    await sync('acs');
    expect((await figures())[1]).toMatchObject({ last_year: 2024, figures: { population: 500, medianAge: 40 } });
    expect(await sync('acs')).toMatchObject({ state: 'succeeded', tally: { read: 0 } });
  });
});
