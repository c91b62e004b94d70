import { loadSample } from '#cli/sample/load-sample';
import { MAILS_A_DAY } from '#lib/domain/alerts/subscription';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, newAdmin, readCsv, signedIn, testBackend } from '../../../supabase/tests/backend';
import { DESK } from '../../../supabase/tests/browser-import';
import { inquireAbout } from '../../../supabase/tests/traffic';
import { runImportJob } from './import-job';
import { removeSource } from './manage-source';
import { stageRows } from './publish-rows';
import { readRunRow } from './run-row';
import { stagedRow } from './staged-row';

const backend = testBackend();
const { sql } = backend;
let admin;
beforeAll(async () => (admin = (await newAdmin()).database));
beforeEach(() => emptyCatalogue(backend));

const HEADINGS = 'Address,Floor,Area,Rent,Size,Status,Contact Email,Contact Role';
const space = (number, rent, { size = 1000, status = 'Available', email = 'old@example.com' } = {}) =>
  `${number} Jay St,2,DUMBO,${rent},${size},${status},${email},Owner`;
const MARCH = [HEADINGS, ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => space(number, 4000))].join('\n');
// Each kind of change: rent, contact, status, a correction, a move, arrivals and withdrawals.
const APRIL = [
  HEADINGS,
  space(1, 3500, { email: 'new@example.com' }),
  space(2, 4500, { status: 'Leased' }),
  space(3, 4000, { size: 1050 }),
  space(11, 5000),
  space(4, 4000),
  space(12, 5000),
].join('\n');

const one = async (query, parameters) => Object.values((await sql(query, parameters))[0] ?? {})[0];
const idOf = (number) => one('select id from listings where address = $1', [`${number} Jay St`]);
const call = (name, args, client = serviceClient()) => resultOf(client.rpc(name, args));

async function stage(text, source_name = 'sheet') {
  const rows = (await readCsv(text)).listings.map((listing, index) => stagedRow(listing, index));
  return stageRows({ source_name, is_confirmed: true }, rows);
}
async function step(id) {
  await call('advance_import', { import_id: id, max_withdrawn_share: 0.3, most_rows: 2 });
  return readRunRow(id);
}
async function stepUntil(id, isThere) {
  for (let run = await step(id); !isThere(run); run = await step(id)) expect(run.state).toBe('applying');
}
const writeUnseen = (id) => stepUntil(id, (run) => run.step === 'publish');
const finish = (id) => stepUntil(id, (run) => run?.state !== 'applying');

/** What the public functions answer. */
const shown = () =>
  one(`select jsonb_build_object(
    'search', search_listings('{}', 'default', 0, 100),
    'text', search_listings('{"q": "jay", "maxPrice": 4200}', 'price-asc', 0, 100),
    'browse', browse_listings('{}', '{"available": 50, "leased": 50}'),
    'map', map_cells('{}', 0.1, 0.1),
    'summary', catalogue_summary(),
    'market', market_summary(5, 500),
    'history', market_history(5, 500, 3),
    'sitemap', sitemap_entries(0, 100),
    'buildings', search_buildings('{}', 0, 100),
    'export', (select jsonb_agg(listing -> 'rent') from jsonb_array_elements(export_listings(0, 100)) as listing),
    'pages', (select jsonb_agg(page order by slug) from listings, listing_page(slug) as page where page is not null)
  )`);
/** What the admin's screens and a contact's own page answer. */
const behindTheScenes = async () => {
  const [wanted, contact] = [await idOf(1), await one("select id from asked_contacts where email = 'old@example.com'")];
  const limits = { minRent: 1, minRate: 1, maxRate: 45, minSize: 1, maxSize: 9999, maxMiles: 9 };
  return Promise.all([
    call('admin_listings', { filters: { publication: 'published' }, sort: 'address', skip: 0, take: 50 }, admin),
    call('admin_listing', { wanted }, admin),
    call('listing_checks', { list: 'all', stale_days: 45, skip: 0, take: 50 }, admin),
    call('listing_problems', { limits, kinds: ['odd-rent'], shown: 'odd-rent', skip: 0, take: 50 }, admin),
    call('listing_flow'),
    one('select source_summaries(array_agg(id)) from sources'),
    call('contact_spaces', { contact_id: contact, period_days: 30, skip: 0, take: 50 }),
  ]);
};
const stored = () =>
  one(
    `select jsonb_build_object(${[
      'listings',
      'listing_contacts',
      'listing_events',
      'listing_news',
      'listing_reports',
      'source_rows',
      'sources',
      'buildings',
      'editions',
      'former_listings',
      'former_contacts',
      'former_buildings',
    ]
      .map((table) => `'${table}', (select jsonb_agg(t order by t::text) from ${table} as t)`)
      .join()})`,
  );
const found = () => call('search_listings', { filters: {}, sort: 'default', skip: 0, take: 100 });
const rents = async () =>
  Object.fromEntries((await found()).listings.map(({ address, rent }) => [parseInt(address), rent]));
const APRIL_RENTS = { 1: 3500, 2: 4500, 3: 4000, 4: 4000, 11: 5000, 12: 5000 };
const version = () => one("select version from content_versions where topic = 'listings'");

async function runJobs() {
  await sql('select tend_imports()');
  for (const job of await sql("update jobs set state = 'done' where kind = 'import' and state = 'waiting' returning *"))
    await runImportJob(job);
}

test.each([
  ['a first import', null],
  ['next month’s', MARCH],
])('after each step of %s, visitors see the old catalogue, and after the last the new', async (_, earlier) => {
  if (earlier) await importCsv(earlier);
  const [before, versionBefore] = [await shown(), await version()];
  const id = await stage(APRIL);
  let batches = 0;
  for (let run = await step(id); run.state === 'applying'; run = await step(id)) {
    expect([await shown(), await version()]).toEqual([before, versionBefore]);
    if (run.step === 'write') batches++;
  }
  expect(batches).toBeGreaterThan(2);
  expect(await rents()).toEqual(APRIL_RENTS);
  expect(await version()).toBeGreaterThan(versionBefore);
  expect(JSON.stringify(await shown())).toContain('new@example.com');
});

test('admins and a contact see the old catalogue too, until the last step', async () => {
  await importCsv(MARCH);
  await sql('update sources set asks_contacts = true');
  await call('ask_contacts');
  const before = await behindTheScenes();
  expect(before.at(-1).total).toBe(10);
  const id = await stage(APRIL);
  await writeUnseen(id);
  expect(await behindTheScenes()).toEqual(before);
  await finish(id);
  expect((await behindTheScenes()).at(-1).total).toBe(4);
  await sql('delete from asked_contacts');
});

describe('an undo', () => {
  let march, runId;
  beforeEach(async () => {
    await importCsv(MARCH);
    march = await rents();
    await finish((runId = await stage(APRIL)));
  });

  test('is written in batches, and shows only with the last', async () => {
    const before = await shown();
    const id = await call('start_undo', { import_id: runId });
    let batches = 0;
    for (let run = await step(id); run.state === 'applying'; run = await step(id)) {
      expect(await shown()).toEqual(before);
      if (run.step === 'restore') batches++;
    }
    expect(batches).toBeGreaterThan(2);
    expect(await rents()).toEqual(march);
  });

  test('that stops leaves every table as it was, and can be asked for again', async () => {
    const before = await stored();
    const id = await call('start_undo', { import_id: runId });
    await writeUnseen(id);
    await call('stop_import', { import_id: id, job_revision: 1, cause: 'Stopped' });
    await runJobs();
    expect(await stored()).toEqual(before);
    await call('start_undo', { import_id: runId });
    await runJobs();
    expect(await rents()).toEqual(march);
  });
});

test('the sample shows until the first real import does, and hands over its buildings’ addresses', async () => {
  await loadSample(new Date());
  const [{ slug, address, neighborhood }] = await sql('select * from buildings limit 1');
  const id = await stage(`${APRIL}\n${address},2,${neighborhood},4000,1000,,,`);
  await writeUnseen(id);
  expect(await call('catalogue_summary')).toMatchObject({ isSample: true });
  await finish(id);
  expect(await call('catalogue_summary')).toMatchObject({ isSample: false, listingCount: 7 });
  expect(await sql('select is_sample from buildings where slug = $1', [slug])).toEqual([{ is_sample: false }]);
});

test('a run that stops at any step of its writing leaves every table as it was', async () => {
  await importCsv(MARCH);
  await sql('insert into listing_reports (listing_id) select id from listings');
  const [before, rentsBefore] = [await stored(), await rents()];
  for (let batches = 0, last = ''; last !== 'tidy'; batches++) {
    const id = await stage(APRIL);
    await stepUntil(id, (run) => run.step === 'write');
    for (let batch = 0; batch < batches; batch++) last = (await step(id)).step;
    await call('stop_import', { import_id: id, job_revision: 1, cause: 'Stopped' });
    while (await call('roll_back_edition')) expect(await rents()).toEqual(rentsBefore);
    expect(await stored()).toEqual(before);
  }
});

describe('an import that moves buildings', () => {
  const sheet = (...rows) => ['Address,Floor,Area,ZIP,Latitude,Longitude', ...rows].join('\n');
  const buildings = () =>
    one(`select jsonb_build_array(
      (select jsonb_agg(building_page(slug, 10) order by slug) from buildings),
      search_buildings('{"neighborhood": "dumbo"}', 0, 100), search_buildings('{"q": "11205"}', 0, 100)
    )`);
  let id, shownBefore, storedBefore;
  beforeEach(async () => {
    await importCsv(
      sheet('1 Jay St,2,DUMBO,11201,40.704,-73.986', '2 Jay St,2,DUMBO,,,', '3 Jay St,2,DUMBO,,40.7,-73.98'),
    );
    await importCsv(sheet('2 Jay St,3,DUMBO,,,'), { source: 'other' });
    [shownBefore, storedBefore] = [await buildings(), await stored()];
    id = await stage(
      sheet(
        '1 Jay St,2,Williamsburg,11205,40.71,-73.96',
        '2 Jay St,2,DUMBO,11205,40.703,-73.987',
        '3 Jay St,2,DUMBO,,,',
      ),
    );
    await writeUnseen(id);
  });
  async function rollBack() {
    await call('stop_import', { import_id: id, job_revision: 1, cause: 'Stopped' });
    await runJobs();
  }

  test('shows them where they were until it is whole', async () => {
    expect(await buildings()).toEqual(shownBefore);
    await finish(id);
    const [pages, inDumbo, byZip] = await buildings();
    expect(pages.map(({ building }) => building.latitude)).toEqual([40.71, 40.703, null]);
    expect([inDumbo.total, byZip.total]).toEqual([2, 2]);
  });

  test('puts them back when it fails', async () => {
    await rollBack();
    expect(await stored()).toEqual(storedBefore);
  });

  test('keeps an edit that was made meanwhile', async () => {
    const wanted = await one(`select id from buildings where address = '1 Jay St'`);
    await call(
      'edit_building',
      { wanted, version: 0, profile: {}, changes: { postal_code: '11222' }, released: [] },
      admin,
    );
    const edited = { neighborhood: 'DUMBO', postalCode: '11222', latitude: 40.704 };
    expect((await buildings())[0][0].building).toMatchObject(edited);
    await rollBack();
    expect((await buildings())[0][0].building).toMatchObject(edited);
  });
});

describe('a restore', () => {
  afterEach(() => sql('delete from transfers'));
  // A restore signs everybody out.
  afterAll(async () => (admin = await signedIn('admin@example.com')));
  async function backUp() {
    const transfer = crypto.randomUUID();
    await call('begin_backup', { transfer });
    await sql(`update transfers set kind = 'restore'`);
    return transfer;
  }

  test('of a backup that was made during an import shows the old catalogue, and a job finishes the import', async () => {
    await importCsv(MARCH);
    const [before, id] = [await shown(), await stage(APRIL)];
    await stepUntil(id, (run) => run.step === 'write' && run.step_reached > 0);
    const transfer = await backUp();
    await finish(id);
    await call('replace_data', { transfer, replaced: crypto.randomUUID() });
    expect(await shown()).toEqual(before);
    await runJobs();
    expect(await rents()).toEqual(APRIL_RENTS);
  });

  test.each([
    ['an import', () => importCsv(APRIL, { confirm: true }), 'A restore replaced the database'],
    [
      'a removal',
      async () => removeSource(DESK, (await sql('select id from sources'))[0]),
      'the source is still there',
    ],
  ])('during %s ends it, which says so', async (_name, work, message) => {
    await importCsv(MARCH);
    const [before, transfer, send] = [await stored(), await backUp(), fetch];
    const sending = jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      if (String(url).endsWith('/advance_import'))
        await call('replace_data', { transfer, replaced: crypto.randomUUID() });
      return send(url, init);
    });
    await expect(work().finally(() => sending.mockRestore())).rejects.toThrow(message);
    expect(await stored()).toEqual(before);
  });
});

test('no contact is mailed about a space before it shows', async () => {
  await importCsv(MARCH);
  await sql('update sources set asks_contacts = true');
  const asked = () =>
    call('ask_contacts').then(() => one('select array_agg(email order by email) from asked_contacts'));
  const id = await stage(APRIL);
  await writeUnseen(id);
  expect((await asked()) ?? []).not.toContain('new@example.com');
  await finish(id);
  expect(await asked()).toEqual(['new@example.com', 'old@example.com']);
});

test('a job rolls back a run that was stopped with nobody at work on it, with its new source', async () => {
  const [before, id] = [await stored(), await stage(APRIL)];
  await writeUnseen(id);
  await sql("delete from jobs where kind = 'import'");
  await runJobs();
  expect((await readRunRow(id)).report.cause).toContain('interrupted');
  expect(await stored()).toEqual(before);
});

test.each([
  ['its job', runJobs],
  ['the next import', () => importCsv(`${HEADINGS}\n${space(4, 4000)}`, { source: 'other' })],
])('a run whose process died half way is finished by %s', async (_, carryOn) => {
  await importCsv(MARCH);
  const id = await stage(APRIL);
  await stepUntil(id, (run) => run.step === 'write' && run.step_reached > 0);
  await carryOn();
  expect(await rents()).toEqual(APRIL_RENTS);
});

describe('what is done to listings that have been written and are not yet shown', () => {
  let id;
  beforeEach(async () => {
    await importCsv(MARCH);
    await writeUnseen((id = await stage(APRIL)));
    const edit = async (number, changes) =>
      call('edit_listings', { listing_ids: [await idOf(number)], changes, released: [] }, admin);
    await edit(1, { lease_term: '2 years' });
    await edit(2, { monthly_rent: 3000, contact: { email: 'edited@example.com', role: 'Owner' } });
    await call('delete_listings', { listing_ids: [await idOf(3), await idOf(10)] }, admin);
  });
  const OLD_AND_EDITED = { 1: 4000, 2: 3000, 4: 4000, 5: 4000, 6: 4000, 7: 4000, 8: 4000, 9: 4000 };
  async function expectEdits(expectedRents) {
    expect(await rents()).toEqual(expectedRents);
    expect((await found()).listings).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ address: '1 Jay St', lease_term: '2 years' }),
        expect.objectContaining({
          address: '2 Jay St',
          contact: expect.objectContaining({ email: 'edited@example.com' }),
        }),
      ]),
    );
  }

  test('shows at once without the import, and outlives it', async () => {
    await expectEdits(OLD_AND_EDITED);
    await inquireAbout(await idOf(1));
    expect(await one("select listings -> 0 -> 'rent' from inquiries")).toBe(4000);
    await finish(id);
    await expectEdits({ 1: 3500, 2: 3000, 4: 4000, 11: 5000, 12: 5000 });
  });

  test('outlives its rollback', async () => {
    await call('stop_import', { import_id: id, job_revision: 1, cause: 'Stopped' });
    await runJobs();
    await expectEdits(OLD_AND_EDITED);
    expect(
      await sql('select rent, status from listing_events where listing_id = $1 order by id', [await idOf(2)]),
    ).toEqual([
      { rent: 4000, status: 'available' },
      { rent: 3000, status: 'available' },
    ]);
  });
});

test('a space that is added by hand ahead of its batch is not listed twice', async () => {
  const id = await stage(APRIL);
  await stepUntil(id, (run) => run.step === 'write');
  const row = stagedRow((await readCsv(APRIL)).listings.at(-1), 0);
  await call('create_listing', { new_id: crypto.randomUUID(), space: row, edits: {}, pictures: [] }, admin);
  await finish(id);
  expect((await found()).total).toBe(6);
});

test('subscribers hear of nothing before it shows', async () => {
  const id = await stage(APRIL);
  const numbered = async () => {
    await call('open_news_round', { mails_a_day: MAILS_A_DAY });
    return one('select count(round)::int from listing_news');
  };
  await writeUnseen(id);
  expect(await numbered()).toBe(0);
  await finish(id);
  expect(await numbered()).toBe(6);
});

test('a day-old run keeps its rows while it is applied', async () => {
  await importCsv(MARCH);
  const id = await stage(APRIL);
  await stepUntil(id, (run) => run.step === 'write');
  await sql("update import_runs set started_at = now() - interval '25 hours'");
  await call('delete_expired_rows');
  await finish(id);
  expect(await rents()).toEqual(APRIL_RENTS);
});

test('a source’s spaces leave together when it is removed', async () => {
  await importCsv(MARCH);
  const before = await shown();
  const { runId, withdrawn } = await call('start_removal', { source: await one('select id from sources') });
  await writeUnseen(runId);
  expect([withdrawn, await shown()]).toEqual([10, before]);
  await finish(runId);
  expect(await rents()).toEqual({});
});

test('former_listings has the columns of listings in their order, and no public function reads the table itself', async () => {
  const columns = (table) =>
    sql(
      `select attname, atttypid from pg_attribute where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped order by attnum`,
    );
  expect(await columns('former_listings')).toEqual(await columns('listings'));
  expect(
    await sql(`select proname from pg_proc where pronamespace = 'public'::regnamespace
      and has_function_privilege('anon', oid, 'execute') and prosrc ~ '(from|join) public\\.listing(s|_events|_contacts)\\M'`),
  ).toEqual([]);
});
