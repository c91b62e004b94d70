import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { emptyCatalogue, importCsv, newAdmin, readCsv, testBackend } from '../../../supabase/tests/backend';
import { apply, begin, DESK, importProbes, preview, previewOf } from '../../../supabase/tests/browser-import';
import { requestUpdate } from './decide-run';
import { advanceRun } from './import-job';
import { stagedRow } from './staged-row';
import { undoLastImport } from './undo-import';

const backend = testBackend();
const { sql } = backend;
const { one, rents } = importProbes(backend);
let admin;
beforeAll(async () => (admin = (await newAdmin()).database));
beforeEach(() => emptyCatalogue(backend));

const load = (text, source) => importCsv(text, { source, confirm: true });
const edit = async (changes) =>
  resultOf(serviceClient().rpc('override_listings', { listing_ids: [await one('select id from listings')], changes }));

describe('a space’s identity', () => {
  // Suite, floor, size and id. Each case has a building of its own, so that two imports try them all.
  const SAME = [
    [['705,7,1000'], ['705,7,3000']],
    [[',2,1000'], [',2,1100']],
    [[',2,1000'], [',2,900']],
    [[',2,'], [',2,1000']],
    [[',,1000'], [',2,1050']],
    [[',7,1000'], ['705,,1000']],
    [['A,,1000'], ['A,3,1000']],
    [
      [',2,1000', ',2,3000'],
      [',2,1030', ',2,3090'],
    ],
    [['705,7,1000,a'], ['712,8,3000,a']],
    [['705,7,1000'], ['705,7,1000,b']],
  ];
  const NEW = [
    [['705,7,1000'], ['712,7,1000']],
    [['705,,1000'], ['75,,1000']],
    [[',2,1000'], [',2,1101']],
    [[',2,1000'], [',3,1000']],
    [['1,2,1000'], ['1,3,1000']],
    [[',3,1000'], ['705,,1000']],
    [[',7,1000'], ['705,7,2000']],
    [['705,7,'], [',7,1000']],
    [[',2,1000'], [',2,1010', ',2,1020']],
    [['705,7,1000,c'], ['705,7,1000,d']],
  ];
  const month = (cases, which) =>
    [
      'Address,Area,Suite,Floor,Size,ID',
      ...cases.flatMap((pair, n) => pair[which].map((row) => `${n + 1} Jay St,DUMBO,${row}`)),
    ].join('\n');
  const ids = () => sql('select id, address from listings where is_public order by address, square_feet');

  test('lasts through a correction that nothing contradicts', async () => {
    await load(month(SAME, 0));
    const before = await ids();
    expect(await load(month(SAME, 1))).toMatchObject({ added: 0, withdrawn: 0 });
    expect(await ids()).toEqual(before);
  });

  test('ends at any contradiction, and is taken up again when the space returns', async () => {
    await load(month(NEW, 0));
    const before = await ids();
    expect(await load(month(NEW, 1))).toMatchObject({ added: 11, changed: 0, withdrawn: 10 });
    expect((await ids()).filter(({ id }) => before.some((old) => old.id === id))).toEqual([]);
    await load(month(NEW, 0));
    expect(await ids()).toEqual(before);
  });

  test('gives suite 712 nothing of suite 705', async () => {
    await load(month(NEW.slice(0, 1), 0));
    await edit({ status: 'leased', monthly_rent: 900, image_urls: ['https://example.com/705.jpg'] });
    await sql("update listings set publication = 'deleted'");
    await load(month(NEW.slice(0, 1), 1));
    expect(await sql('select slug, status, rent, image_urls from listings where is_public')).toEqual([
      { slug: expect.stringContaining('712'), status: 'available', rent: null, image_urls: [] },
    ]);
  });
});

describe('a space that another landlord lists', () => {
  const HEADINGS = 'Address,Area,Suite,Size,Rent,Status,Contact Email,Contact Role,Photo';
  const OTHER = '9 Other St,DUMBO,1,1000,1000,,,,';
  const listing = (who, rent, { status = 'Available', role = 'Owner', photo = '' } = {}) =>
    `${HEADINGS}\n20 Jay St,DUMBO,705,1000,${rent},${status},${who}@example.com,${role},${photo}`;
  const ANN = listing('ann', 4000, { photo: 'https://example.com/ann.jpg' });
  const BOB = listing('bob', 5000);
  const shown = async () =>
    (
      await sql(`select rent, status, email, image_urls, postal_code from listings
        left join listing_contacts on listing_id = id where address = '20 Jay St' and is_public`)
    ).at(0);
  const EDITS = { monthly_rent: 3900, image_urls: ['/photos/uploaded'], postal_code: '11222' };
  const BOBS = { rent: 5000, status: 'available', email: 'bob@example.com', image_urls: [], postal_code: '11222' };

  test.each([
    ['withdrew it', () => load(`${HEADINGS}\n${OTHER}`, 'ann')],
    ['has it as leased', () => load(listing('ann', 4000, { status: 'Leased' }), 'ann')],
    ['said that it was leased', () => edit({ status: 'leased' })],
    ['still has it in an old sheet', async () => {}],
  ])('takes the new terms when the old one %s, and an undo gives the old ones back', async (_, leave) => {
    await load(ANN, 'ann');
    await edit(EDITS);
    await leave();
    const before = await shown();
    await load(BOB, 'bob');
    expect(await shown()).toEqual(BOBS);
    await undoLastImport('bob');
    expect(await shown()).toEqual(before);
    expect(await sql('select from listing_overrides where field = $1', ['image_urls'])).toHaveLength(1);
  });

  test('stays with the new one whatever the old sheet repeats, and goes back without the new one’s edits', async () => {
    await load(ANN, 'ann');
    await load(BOB, 'bob');
    await edit({ image_urls: ['/photos/bobs'] });
    await load(listing('bob', 5000, { status: 'Leased' }), 'bob');
    expect(await load(ANN.replace('4000', '4100'), 'ann')).toMatchObject({ changed: 0 });
    expect(await shown()).toMatchObject({ status: 'leased', email: 'bob@example.com' });
    expect(await load(`${HEADINGS}\n${OTHER}`, 'bob')).toMatchObject({ changed: 1, withdrawn: 0 });
    expect(await shown()).toMatchObject({ rent: 4100, image_urls: ['https://example.com/ann.jpg'] });
  });

  test('takes them within one source too, but not from a broker or from the same landlord', async () => {
    await load(ANN, 'all');
    await edit(EDITS);
    await load(listing('cy', 4500, { role: 'Broker' }), 'broker');
    await load(listing('ann', 4200), 'copy');
    expect(await shown()).toMatchObject({ rent: 3900, email: 'ann@example.com' });
    for (const source of ['broker', 'copy']) await undoLastImport(source);
    await load(`${HEADINGS}\n${OTHER}`, 'all');
    await load(BOB, 'all');
    expect(await shown()).toEqual(BOBS);
  });

  test('replaces what was typed in for the old one, which does not come back when the row leaves', async () => {
    const space = stagedRow((await readCsv(ANN)).listings[0], 0);
    const edits = { ...EDITS, contact: space.data.contact };
    await resultOf(admin.rpc('create_listing', { new_id: crypto.randomUUID(), space, edits, pictures: [] }));
    const run = await previewOf(BOB);
    expect(await sql('select remark, fields from import_changes')).toMatchObject([
      {
        remark: 'takeover',
        fields: expect.arrayContaining([{ field: 'monthly_rent', before: 3900, after: 5000, isOverridden: false }]),
      },
    ]);
    await apply(run);
    expect(await shown()).toEqual(BOBS);
    await load(`${HEADINGS}\n${OTHER}`);
    expect(await shown()).toBeUndefined();
    await undoLastImport('sheet');
    await undoLastImport('sheet');
    expect(await shown()).toMatchObject({ rent: 3900, email: 'ann@example.com' });
  });
});

describe('a sheet that repeats a source', () => {
  const sheet = (rents, photo = '') =>
    ['Address,Area,Rent,Photo', ...rents.map((rent, n) => rent && `${n + 1} Jay St,DUMBO,${rent},${photo}`)].join('\n');
  const MARCH = sheet([1000, 2000, 3000, 4000], 'https://example.com/a.jpg');
  const APRIL = sheet([1100, 2000, 3000, '', 5000]);
  const previewApril = async () => preview(await begin(APRIL, 'april.csv'));

  test('is not applied unasked, and updates that source when told to', async () => {
    await load(MARCH, 'march.csv');
    const run = await previewApril();
    expect(run.counts.repeats).toEqual({ name: 'march.csv', spaces: 3, of: 4 });
    await expect(apply(run)).rejects.toThrow('Update that source');
    await requestUpdate(DESK, run);
    expect((await apply(await advanceRun(run.id))).counts).toMatchObject({ added: 1, changed: 3, withdrawn: 1 });
    expect([await rents(), await sql('select name from sources')]).toEqual([
      [1100, 2000, 3000, 5000],
      [{ name: 'march.csv' }],
    ]);
  });

  test('previews no change that the other source’s rows would prevent', async () => {
    await load(MARCH, 'march.csv');
    const run = await previewApril();
    expect(run.counts).toMatchObject({ added: 1, changed: 0, unchanged: 3, withdrawn: 0 });
    await apply(run, { separate: 'on' });
    expect(await rents()).toEqual([1000, 2000, 3000, 4000, 5000]);
  });

  test('is asked about again when that source came after the preview', async () => {
    const run = await previewApril();
    await load(MARCH, 'march.csv');
    expect(await apply(run)).toMatchObject({ state: 'previewed', was_stale: true, counts: { repeats: { spaces: 3 } } });
  });

  test('is not one that shares a few spaces', async () => {
    await load(sheet([1000, '', '', '', '', 6000, 7000]), 'other');
    expect((await previewApril()).counts.repeats).toBeUndefined();
  });
});
