import { createServer } from 'node:http';
import { columnInput } from '#lib/domain/imports/choices';
import { withDefaults } from '#lib/domain/site/site-settings';
import { ReaderPool } from '#lib/gateways/reader/reader-pool';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { readPage } from '#lib/gateways/supabase/read-page';
import { composeMail } from '#lib/server/mail/compose-mail';
import { testBackend, emptyCatalogue, importCsv, uploaded } from '../../../supabase/tests/backend';
import { beginImport } from './begin-run';
import { requestApply, requestPreview } from './decide-run';
import { advanceRun, runImportJob } from './import-job';
import { editSource, pauseSource, removeSource, retryPhotos } from './manage-source';
import { readRunRow } from './run-row';
import { forgetImportedSheets } from './sheet-files';
import { stageRun } from './stage-run';

const backend = testBackend();
const { sql } = backend;
const served = { body: '', status: 200, link: '' };
const server = createServer((_, response) => response.writeHead(served.status).end(served.body));
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  process.env.FETCH_ALLOW_HOSTS = `127.0.0.1:${server.address().port}`;
  served.link = `http://${process.env.FETCH_ALLOW_HOSTS}/spaces.csv`;
});
afterAll(() => server.close());
beforeEach(async () => {
  served.status = 200;
  await emptyCatalogue(backend);
  await sql('truncate rate_limits');
});

const sheet = (...rents) =>
  ['Where,Hood,Suite,Rent', ...rents.map((rent, n) => rent && `${n + 1} Jay St,DUMBO,${n + 1}01,${rent}`)].join('\n');
const plain = (...rents) => sheet(...rents).replace('Where,Hood', 'Address,Area');
const rents = async () =>
  (await sql('select rent from listings where is_public order by address')).map(({ rent }) => rent);
const one = async (query) => Object.values((await sql(query))[0] ?? {})[0];

const upload = (content) => uploaded(Buffer.from(content));
async function choose(id, more = {}) {
  const { survey, revision, source_name: name, options } = await readRunRow(id);
  const columns = survey[0].columns.map(({ field }, index) => [columnInput(index), field]);
  const defaults = Object.entries(options.set).map(([field, value]) => [`default-${field}`, value]);
  await requestPreview({
    id,
    revision,
    name,
    syncMinutes: '60',
    ...Object.fromEntries([...columns, ...defaults]),
    ...more,
  });
}
const preview = async (id, more) => choose(id, more).then(() => advanceRun(id));
const begin = async (text) =>
  (await beginImport({ upload: await upload(text), fileName: 'sheet' }, 'a@example.com')).id;
const previewOf = async (text, more) => preview(await begin(text), more);
const apply = async ({ id, revision }, more) => requestApply({ id, revision, ...more }).then(() => advanceRun(id));

async function linkSource(text) {
  served.body = text;
  await apply(await preview((await beginImport({ link: served.link }, 'a@example.com')).id));
  return one('select id from sources');
}
async function anHourLater() {
  await sql("update sources set imported_at = imported_at - interval '61 minutes', synced_at = null");
  await sql('select tend_imports()');
  await sql('select tend_imports()');
  for (const job of await sql("update jobs set state = 'done' where kind = 'import' and state = 'waiting' returning *"))
    await runImportJob(job);
}
async function mails() {
  const jobs = await sql("delete from jobs where kind = 'mail' returning *");
  return Promise.all(jobs.map((job) => composeMail(job, withDefaults({}))));
}

describe('an import in the browser', () => {
  test('previews each change and problem, changes nothing until applied, and then does what it showed', async () => {
    await importCsv(plain(1000, 2000, 3000, 4000));
    await sql(
      "insert into listing_overrides (listing_id, field, value) select id, 'monthly_rent', '2000' from listings where rent = 2000",
    );
    const run = await previewOf(`${sheet(1000, 2500, 3000, '', 'lots')}\n,DUMBO,9,9000`);

    expect(run.counts).toMatchObject({ added: 1, changed: 1, unchanged: 2, withdrawn: 1 });
    expect(
      await sql("select outcome, space ->> 'address' as address, fields from import_changes order by outcome"),
    ).toEqual([
      { outcome: 'added', address: '5 Jay St', fields: [] },
      {
        outcome: 'changed',
        address: '2 Jay St',
        fields: [{ field: 'monthly_rent', before: 2000, after: 2500, isOverridden: true }],
      },
      { outcome: 'withdrawn', address: '4 Jay St', fields: [] },
    ]);
    expect(await sql('select kind, sheet_row from import_problems order by kind')).toEqual([
      { kind: 'skipped', sheet_row: 7 },
      { kind: 'warning', sheet_row: 6 },
    ]);
    expect(await rents()).toEqual([1000, 2000, 3000, 4000]);

    expect((await apply(run)).counts).toMatchObject(run.counts);
    expect(await rents()).toEqual([1000, 2000, 3000, null]);
    await forgetImportedSheets();
    expect(await privateBucket.get(run.sheet_file)).toBeNull();
  });

  test('lists a row that cannot be read before the rows that only repeat a space', async () => {
    await previewOf(`${sheet(1000)}\n1 Jay St,DUMBO,101,1000\n,DUMBO,9,9000`);
    expect(await sql('select sheet_row from import_problems order by position')).toEqual([
      { sheet_row: 4 },
      { sheet_row: 3 },
    ]);
  });

  test('drops unprintable characters from the names and defaults that it stores', async () => {
    const { id } = await beginImport({ upload: await upload(sheet(1000)), fileName: 'a\0b.csv' }, 'a@example.com');
    expect(await preview(id, { name: 'J\0ay', 'default-leaseTerm': '3\0 years' })).toMatchObject({
      state: 'previewed',
      sheet_name: 'ab.csv',
      source_name: 'Jay',
    });
  });

  test('queues one job for two presses of Apply', async () => {
    const { id, revision } = await previewOf(sheet(1000));
    await sql('truncate jobs');
    const presses = await Promise.all([requestApply({ id, revision }), requestApply({ id, revision })]);
    expect(presses.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
    const jobs = await sql('select * from jobs');
    expect(jobs).toHaveLength(1);
    await Promise.all([runImportJob(jobs[0]), runImportJob(jobs[0])]);
    expect(await rents()).toEqual([1000]);
  });

  test('shows the changes again when the source changed after the preview', async () => {
    await importCsv(plain(1000));
    const run = await previewOf(sheet(1100));
    await importCsv(plain(1200));
    const again = await apply(run);
    expect(again).toMatchObject({ state: 'previewed', was_stale: true });
    expect(await rents()).toEqual([1200]);
    await expect(apply(run)).rejects.toThrow('out of date');
    await apply(again);
    expect(await rents()).toEqual([1100]);
  });

  test('needs a large withdrawal confirmed', async () => {
    await importCsv(plain(1000, 2000, 3000));
    const run = await previewOf(sheet(1000));
    await expect(apply(run)).rejects.toThrow('confirm the withdrawals');
    await apply(run, { confirmed: 'on' });
    expect(await rents()).toEqual([1000]);
  });

  test('stages in slices that take up where the last one stopped', async () => {
    const id = await begin(sheet(...Array(1200).fill(1000)));
    await choose(id);
    const started = await readRunRow(id);
    await stageRun(started, 0);
    await stageRun(started, 0);
    expect(await readRunRow(id)).toMatchObject({ state: 'staging', staged_rows: 1000, expected_rows: 1200 });
    expect((await advanceRun(id)).counts.added).toBe(1200);
  });

  test('goes back to its columns with the cause when no row can be read, the preview is old, or its job is lost', async () => {
    expect(await previewOf('Address\n1 Jay St')).toMatchObject({
      state: 'mapping',
      report: { cause: expect.stringContaining('No neighborhood') },
    });
    const [old, lost] = [await previewOf(sheet(1000)), await begin(sheet(1000))];
    await choose(lost);
    await sql("update import_runs set started_at = now() - interval '25 hours' where id = $1", [old.id]);
    await sql('truncate jobs');
    await sql('select tend_imports()');
    expect((await readRunRow(old.id)).report.cause).toContain('over a day old');
    expect((await readRunRow(lost)).report.cause).toContain('interrupted');
  });

  test('is still counted from past the last page of runs', async () => {
    await importCsv(plain(1000));
    const runs = serviceClient().from('import_runs').select('*', { count: 'exact' });
    expect(await readPage(runs, 3, 25)).toMatchObject({ rows: [], total: 1 });
  });

  test('counts the flow from sources to the site, and the state of photos', async () => {
    await importCsv(
      'Address,Area,Status,Photo\n1 Jay St,DUMBO,,https://example.com/a.jpg\n2 Jay St,DUMBO,???x,https://example.com/b.jpg\n3 Jay St,DUMBO,,',
    );
    await importCsv('Address,Area\n3 Jay St,DUMBO\n4 Jay St,DUMBO', { source: 'other' });
    await sql("update listings set publication = 'deleted' where address = '4 Jay St'");
    expect(await one('select listing_flow()')).toMatchObject({
      googleSheets: 5,
      supabase: 0,
      duplicatesRemoved: 1,
      deletedFiltered: 1,
      hidden: 1,
      finalCount: 2,
    });

    await sql("update jobs set state = 'failed', last_error = 'Gone' where payload ->> 'url' like '%b.jpg'");
    const photos = () => one("select source_photos(id, 0, 10) from sources where name = 'sheet'");
    expect(await photos()).toMatchObject({
      links: 2,
      waiting: 1,
      failed: 1,
      troubles: [{ address: '2 Jay St', last_error: 'Gone' }],
    });
    await retryPhotos({ id: await one("select id from sources where name = 'sheet'") });
    expect(await photos()).toMatchObject({ waiting: 2, failed: 0 });
  });
});

describe('a linked source', () => {
  test('syncs once when due, with its saved columns, and not while paused', async () => {
    const id = await linkSource(sheet(1000));
    served.body = sheet(1100);
    await sql('select tend_imports()');
    await pauseSource({ id }, true);
    await anHourLater();
    expect(await rents()).toEqual([1000]);
    await pauseSource({ id }, false);
    await anHourLater();
    expect(await rents()).toEqual([1100]);
    expect(await one("select count(*)::int from import_runs where origin = 'sync'")).toBe(1);
  });

  test.each([
    ['a failed fetch', { status: 500 }, 'status: 500'],
    [
      'a chosen column that has gone',
      { body: sheet(1000, 2000).replace('Rent', 'Notes') },
      "no column 'Rent' any more",
    ],
    ['a large withdrawal', { body: sheet(1000) }, 'take 1 of its 2 spaces off the site'],
  ])('keeps its last good import after %s, and tells the operator once', async (_, reply, cause) => {
    await linkSource(sheet(1000, 2000));
    Object.assign(served, reply);
    await anHourLater();
    await anHourLater();
    expect(await rents()).toEqual([1000, 2000]);
    expect(await mails()).toMatchObject([
      { to: { address: 'leasing@example.com' }, text: expect.stringContaining(cause) },
    ]);
  });

  test('applies a held withdrawal once it is confirmed', async () => {
    await linkSource(sheet(1000, 2000));
    served.body = sheet(1000);
    await anHourLater();
    const [held] = await sql("select id, revision from import_runs where state = 'previewed'");
    await apply(held, { confirmed: 'on' });
    expect(await rents()).toEqual([1000]);
  });

  test('is renamed with its runs, refuses an edit from an old page, and gives its pages back after removal', async () => {
    const id = await linkSource(sheet(1000));
    const listing = await one('select id from listings');
    await editSource({ id, version: 1, name: 'Jay', syncMinutes: '1440' });
    await expect(editSource({ id, version: 1, name: 'Other' })).rejects.toThrow('Someone else');
    expect(await one('select source_name from import_runs')).toBe('Jay');

    expect(await removeSource({ id })).toEqual({ name: 'Jay', withdrawn: 1 });
    await anHourLater();
    expect(await rents()).toEqual([]);
    await importCsv(plain(1000), { source: 'Jay' });
    expect(await sql('select id from listings where is_public')).toEqual([{ id: listing }]);
  });
});

test('a busy reader leaves an import to be tried again', async () => {
  const id = await begin(plain(1000));
  await choose(id);
  const busy = jest.spyOn(ReaderPool.prototype, 'run').mockResolvedValue({ late: true });
  try {
    await expect(advanceRun(id)).rejects.toThrow('too busy');
  } finally {
    busy.mockRestore();
  }
  await apply(await advanceRun(id));
  expect(await rents()).toEqual([1000]);
});
