import { meaningInput } from '#lib/domain/imports/choices';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import {
  apply,
  DESK,
  importProbes,
  plain,
  preview,
  servedSheet,
  sheet,
  workbook,
} from '../../../supabase/tests/browser-import';
import { beginImport } from './begin-run';
import { importListings } from './import-listings';
import { editSource, pauseSource, removeSource } from './manage-source';
import { readSheet } from './read-sheet';

const backend = testBackend();
const { sql } = backend;
const { one, rents, anHourLater, mails } = importProbes(backend);
const served = servedSheet();
beforeEach(() => emptyCatalogue(backend));

async function linkSource(text) {
  served.body = text;
  await apply(await preview((await beginImport(DESK, { link: served.link })).id));
  return one('select id from sources');
}

describe('a linked source', () => {
  test('syncs once when due, with its saved columns, and not while paused', async () => {
    const id = await linkSource(sheet(1000));
    served.body = sheet(1100);
    await sql('select tend_imports()');
    await pauseSource(DESK, { id }, true);
    await anHourLater();
    expect(await rents()).toEqual([1000]);
    await pauseSource(DESK, { id }, false);
    await anHourLater();
    expect(await rents()).toEqual([1100]);
    expect(await one("select count(*)::int from import_runs where origin = 'sync'")).toBe(1);
  });

  test('syncs every tab of a Google Sheet only once it has been imported with several', async () => {
    const [url, options] = ['https://docs.google.com/spreadsheets/d/ID/edit', { map: {}, set: {} }];
    const command = async () => importListings({ source: 'Jay', url, options, report: await readSheet(url, options) });
    const serve = async (first, second) => {
      served.body = plain(first);
      served.workbook = await workbook({ Jay: plain(first), ...(second && { More: plain('', second) }) });
    };
    await serve(1000);
    await command();
    await serve(1100, 2000);
    await anHourLater();
    expect(await rents()).toEqual([1100]);
    await command();
    await serve(1200, 2100);
    await anHourLater();
    expect(await rents()).toEqual([1200, 2100]);
  });

  test('keeps what its status words mean, and holds back the row of a new one', async () => {
    const withStatuses = (...words) =>
      ['Address,Area,Status,Rent', ...words.map((word, n) => `${n + 1} Jay St,DUMBO,${word},${n + 1}000`)].join('\n');
    served.body = withStatuses('Make ready');
    const { id } = await beginImport(DESK, { link: served.link });
    await apply(await preview(id, { [meaningInput(2, 0)]: 'available' }));
    served.body = withStatuses('Make ready', 'MAKE-READY', 'Down');
    await anHourLater();
    expect(await rents()).toEqual([1000, 2000]);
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
    await editSource(DESK, { id, version: 1, name: 'Jay', syncMinutes: '1440' });
    await expect(editSource(DESK, { id, version: 1, name: 'Other' })).rejects.toThrow('Someone else');
    expect(await one('select source_name from import_runs')).toBe('Jay');

    expect(await removeSource(DESK, { id })).toEqual({ name: 'Jay', withdrawn: 1 });
    await anHourLater();
    expect(await rents()).toEqual([]);
    await importCsv(plain(1000), { source: 'Jay' });
    expect(await sql('select id from listings where is_public')).toEqual([{ id: listing }]);
  });
});
