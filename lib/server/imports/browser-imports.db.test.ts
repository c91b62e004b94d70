import { ReaderPool } from '#lib/gateways/reader/reader-pool';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { readPage } from '#lib/gateways/supabase/read-page';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';
import {
  apply,
  begin,
  choose,
  DESK,
  importProbes,
  plain,
  preview,
  previewOf,
  sheet,
  upload,
} from '../../../supabase/tests/browser-import';
import { beginImport } from './begin-run';
import { requestApply } from './decide-run';
import { advanceRun, runImportJob } from './import-job';
import { retryPhotos } from './manage-source';
import { readRunRow } from './run-row';
import { forgetImportedSheets } from './sheet-files';
import { stageRun } from './stage-run';

const backend = testBackend();
const { sql } = backend;
const { one, rents } = importProbes(backend);
beforeEach(() => emptyCatalogue(backend));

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
    const { id } = await beginImport(DESK, { upload: await upload(sheet(1000)), fileName: 'a\0b.csv' });
    expect(await preview(id, { name: 'J\0ay', 'default-leaseTerm': '3\0 years' })).toMatchObject({
      state: 'previewed',
      sheet_name: 'ab.csv',
      source_name: 'Jay',
    });
  });

  test('queues one job for two presses of Apply', async () => {
    const { id, revision } = await previewOf(sheet(1000));
    await sql('truncate jobs');
    const presses = await Promise.all([requestApply(DESK, { id, revision }), requestApply(DESK, { id, revision })]);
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
    await retryPhotos(DESK, { id: await one("select id from sources where name = 'sheet'") });
    expect(await photos()).toMatchObject({ waiting: 2, failed: 0 });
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
