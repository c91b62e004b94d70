import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import { apply, DESK, importProbes, plain, preview, servedSheet } from '../../../supabase/tests/browser-import';
import { inquireAbout } from '../../../supabase/tests/traffic';
import { beginImport } from './begin-run';
import { pauseSource } from './manage-source';
import { requestUndo, undoLastImport } from './undo-import';

const backend = testBackend();
const { sql } = backend;
const { one, rents, anHourLater } = importProbes(backend);
const served = servedSheet();
beforeEach(() => emptyCatalogue(backend));

const load = (text, source) => importCsv(text, { source, confirm: true });
const undo = () => undoLastImport('sheet');
const idOf = (number) => one('select id from listings where address = $1', [`${number} Jay St`]);
const edit = async (number, changes) =>
  resultOf(serviceClient().rpc('override_listings', { listing_ids: [await idOf(number)], changes }));
const history = async (number) =>
  sql('select rent, status from listing_events where listing_id = $1 order by id', [await idOf(number)]);
const stored = () =>
  one(
    `select jsonb_build_object(${[
      'listings',
      'listing_contacts',
      'listing_events',
      'listing_news',
      'source_rows',
      'sources',
      'buildings',
    ]
      .map(
        (table) =>
          `'${table}', (select jsonb_agg(row order by row::text) from ${table} as t, lateral (select to_jsonb(t) - '{updated_at, edition}'::text[] as row) as kept)`,
      )
      .join()})`,
  );

const HEADINGS = 'Address,Area,Floor,Size,Rent,Status,Contact Email,ZIP,Latitude,Longitude';
const MONTHS = [
  [
    '1 Jay St,DUMBO,2,1000,4000,,a@example.com,,,',
    '2 Jay St,DUMBO,2,1000,4000,,,,,',
    '3 Jay St,DUMBO,2,1000,4000,,,,,',
  ],
  [
    '4 Jay St,DUMBO,2,1000,4000,,,,,',
    '1 Jay St,DUMBO,2,1000,3500,,b@example.com,11205,40.71,-73.96',
    '2 Jay St,DUMBO,2,1050,4000,Leased,,,,',
  ],
  ['3 Jay St,DUMBO,2,1000,3000,,,,,', '2 Jay St,DUMBO,2,1100,4400,,,,,'],
].map((rows) => [HEADINGS, ...rows].join('\n'));

test('each undo leaves the catalogue, its history and its news as they were, back to before the first import', async () => {
  const states = [];
  for (const month of MONTHS) {
    states.push(await stored());
    await load(month);
    await load(month);
  }
  for (const state of states.reverse()) {
    await undo();
    expect(await stored()).toEqual(state);
  }
  await expect(undo()).rejects.toThrow('No source is named');
});

test('edits that were made since stay, without what they had from the import', async () => {
  await load(plain(4000, 4000));
  await load(plain(3000, 3000));
  await edit(1, { status: 'pending' });
  await edit(1, { status: 'available' });
  await edit(2, { monthly_rent: 2900 });
  await undo();
  expect(await rents()).toEqual([4000, 2900]);
  expect(await history(1)).toEqual(['available', 'pending', 'available'].map((status) => ({ rent: 4000, status })));
  expect((await history(2)).map(({ rent }) => rent)).toEqual([4000, 2900]);
  expect(await sql('select from listing_news where 3000 in (rent, previous_rent) and kind = $1', ['drop'])).toEqual([]);
});

test('undoing a change of mind, or a rent that was held, leaves the history as it was', async () => {
  for (const rent of [4000, 3500, 5]) await load(plain(rent));
  const before = await stored();
  await load(plain(4000));
  await undo();
  expect(await stored()).toEqual(before);
  await undo();
  await load(plain(4000));
  await undo();
  expect(await sql('select rent from private.shown_events() order by id')).toEqual([{ rent: 4000 }, { rent: 3500 }]);
});

test('an added space that was edited or asked about is deleted, and one that another source lists stays', async () => {
  await load(plain(1000, 2000, 3000, 4000));
  await edit(1, { lease_term: '2 years' });
  await inquireAbout(await idOf(2));
  await load(plain('', '', 3300), 'other');
  await undo();
  expect(await sql('select rent, publication from listings order by address')).toEqual([
    { rent: 1000, publication: 'deleted' },
    { rent: 2000, publication: 'deleted' },
    { rent: 3300, publication: 'published' },
  ]);
  expect(await history(3)).toEqual([{ rent: 3300, status: 'available' }]);
  await load(plain(1000, 2000));
  expect(await rents()).toEqual([1000, 2000, 3300]);
});

test('an old page can undo neither a later import nor the same one twice', async () => {
  for (const rent of [1000, 1100, 1200]) await load(plain(rent));
  const [, second, third] = await sql('select id from import_runs order by started_at');
  await expect(requestUndo(DESK, second)).rejects.toThrow('imported again since');
  await Promise.allSettled([requestUndo(DESK, third), requestUndo({ email: 'b@example.com' }, third)]);
  await expect(requestUndo(DESK, third)).rejects.toThrow('undone already');
  expect(await rents()).toEqual([1100]);
});

test('the last five imports of a source can be undone, and nothing is kept of the others', async () => {
  for (let rent = 1000; rent <= 1600; rent += 100) await load(plain(rent));
  await sql('select tend_imports()');
  for (let times = 0; times < 5; times++) await undo();
  await expect(undo()).rejects.toThrow('no import that can be undone');
  await sql('select tend_imports()');
  expect([await rents(), await sql('select from former_source_rows')]).toEqual([[1100], []]);
});

test('a sync that was undone does not come back until its link is resumed', async () => {
  served.body = plain(1000);
  await apply(await preview((await beginImport(DESK, { link: served.link })).id, { name: 'sheet' }));
  served.body = plain(9000);
  await anHourLater();
  await anHourLater();
  expect(await undo()).toMatchObject({ isPaused: true });
  await anHourLater();
  expect(await rents()).toEqual([1000]);
  served.body = plain(900);
  await pauseSource(DESK, { id: await one('select id from sources') }, false);
  await anHourLater();
  expect((await history(1)).map(({ rent }) => rent)).toEqual([1000, 900]);
});
