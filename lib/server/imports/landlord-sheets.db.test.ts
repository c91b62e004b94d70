import { HOURLY_LIMITS, MOST_SOURCES } from '#lib/domain/imports/areas';
import { CHOICE_PREFIX, fateText } from '#lib/domain/imports/edit-wording';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { newLandlord } from '#lib/server/landlords/fixtures/index';
import { changeListings } from '#lib/server/listings/change-listings';
import { addListing } from '#lib/server/listings/save-listing';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from '../../../supabase/tests/backend';
import { apply, begin, importProbes, preview, previewOf, servedSheet } from '../../../supabase/tests/browser-import';
import { beginImport } from './begin-run';
import { getOpenClashes, settleClash } from './clashes';
import { declineRun, discardRun, requestApply, requestPreview, requestUpdate } from './decide-run';
import { advanceRun } from './import-job';
import { editSource, pauseSource, removeSource, retryPhotos, syncSource } from './manage-source';
import { getDeclinedRuns, getOpenRuns, getRun, getRunEdits, getRuns, getWaitingRuns } from './run-queries';
import { readRunRow, toRun } from './run-row';
import { getSource, getSources } from './source-queries';
import { requestUndo, undoableImport } from './undo-import';

const backend = testBackend();
const { sql } = backend;
const { one, rents, anHourLater, mails } = importProbes(backend);
const served = servedSheet();
let admin, owner, rival;

/** Each space is a rent, or a rent and a status. One that is null is left out. */
const list = (...spaces) =>
  [
    'Address,Area,Suite,Rent,Status',
    ...spaces.flatMap((space, n) => {
      const [rent, status = 'Available'] = [space].flat();
      return space ? `${n + 1} Jay St,DUMBO,${n + 1}01,${rent},${status}` : [];
    }),
  ].join('\n');
const FOUR = [1000, 2000, 3000, 4000];

const shown = (text, who = owner, more = {}) => previewOf(text, more, who);
const send = async (text, who = owner, more = {}) => apply(await shown(text, who), more, who);
const approve = async ({ id }) => apply(await readRunRow(id), {}, admin);
const idAt = (number) => one('select id from listings where address = $1', [`${number} Jay St`]);
const states = async () =>
  (await sql('select case when is_public then status else publication end as s from listings order by address')).map(
    ({ s }) => s,
  );
const edits = (run) => sql('select * from import_edits where run_id = $1 order by position, part', [run.id]);
const overridden = async () => (await sql('select field from listing_overrides order by 1')).map(({ field }) => field);
const taking = async (run) => Object.fromEntries((await edits(run)).map(({ key }) => [CHOICE_PREFIX + key, 'sheet']));
const toLandlord = async () => (await mails()).filter((mail) => mail?.to.address === owner.email);
const waiting = async () => (await getWaitingRuns(admin)).runs;

const edit = async (number, changes, member = owner.id) =>
  resultOf(serviceClient().rpc('override_listings', { listing_ids: [await idAt(number)], changes, member }));

async function press(operation, id, who = owner) {
  const form = new FormData();
  form.append('id', id);
  await changeListings(who, { operation }, form);
}

async function review(isReviewed) {
  await sql('update landlords set is_reviewed = $2 where id = $1', [owner.landlord.id, isReviewed]);
  owner.landlord.isReviewed = isReviewed;
}

async function link(text) {
  served.body = text;
  await apply(await preview((await beginImport(owner, { link: served.link })).id, {}, owner), {}, owner);
}

async function sync(text) {
  served.body = text;
  await anHourLater();
}

beforeAll(async () => {
  admin = await newAdmin();
  owner = await newLandlord();
  rival = await newLandlord({ name: 'Rival', isReviewed: false });
});
beforeEach(async () => {
  await emptyCatalogue(backend);
  await sql('truncate rate_limits');
  await review(false);
});

describe('a landlord’s sheet', () => {
  test('keeps to the rules of a submitted one, and is undone', async () => {
    await importCsv(list(null, 2222), { source: 'desk' });
    const run = await send(
      'Address,Area,Suite,Rent,Size,Featured,Lat,Lng\n1 Jay St,DUMBO,101,1000,500,1st,40.7,-73.98\n2 Jay St,DUMBO,201,9,,,,\n3 Jay St,DUMBO,301,900000,500,,,',
    );
    expect(run).toMatchObject({ state: 'published', counts: { added: 2 }, report: { skippedCount: 1 } });
    expect(await sql('select rent, rent_hold, featured_level, latitude from listings order by address')).toEqual([
      { rent: 1000, rent_hold: null, featured_level: 0, latitude: null },
      { rent: 2222, rent_hold: null, featured_level: 0, latitude: null },
      { rent: null, rent_hold: 'asking', featured_level: 0, latitude: null },
    ]);
    await requestUndo(owner, run);
    expect(await rents()).toEqual([2222]);
  });

  test('may have another’s name, and is offered only its own landlord’s source to update', async () => {
    await importCsv(list(null, null, null, null, 5000), { source: 'sheet' });
    await send(list(null, null, 3000), rival);
    await send(list(1000, 2000));
    expect(await rents()).toEqual([1000, 2000, 3000, 5000]);
    expect((await getSources(owner, 1)).sources).toMatchObject([{ name: 'sheet', spaces: 2 }]);

    const april = await shown(list(1100, 2000), owner, { name: 'april' });
    expect(toRun(april, 'landlord').counts.repeats.name).toBe('sheet');
    await requestUpdate(owner, april);
    await apply(await advanceRun(april.id), {}, owner);
    expect(await rents()).toEqual([1100, 2000, 3000, 5000]);
    expect(await one('select count(*)::int from sources')).toBe(3);
  });

  test('takes over a leased space without being shown, or given, the earlier landlord’s terms', async () => {
    const withContact = (rent, status, email) =>
      `Address,Area,Suite,Rent,Status,Contact Email,Company\n1 Jay St,DUMBO,101,${rent},${status},${email},Rival`;
    await send(withContact(7777, 'Available', 'secret@rival.test'), rival);
    await edit(1, { status: 'leased', monthly_rent: 8888 }, rival.id);

    const run = await shown(withContact(1000, 'Available', 'own@canal.test'));
    const seen = await Promise.all(
      ['import_runs', 'import_rows', 'import_changes', 'import_problems', 'import_edits'].map((table) =>
        resultOf(owner.database.from(table).select('*')),
      ),
    );
    expect(seen[2]).toMatchObject([{ remark: 'takeover', fields: [] }]);
    expect(run.counts.repeats).toBeUndefined();
    expect(JSON.stringify(seen)).not.toMatch(/\b(7777|8888)[,}]|secret@/);
    expect(await apply(run, {}, owner)).toMatchObject({ review: 'waiting', counts: { takeovers: 1 } });
    await approve(run);
    expect([await rents(), await states()]).toEqual([[1000], ['available']]);

    // Nor can the earlier landlord take it back while it is on offer.
    await send(withContact(7000, 'Leased', 'secret@rival.test'), rival);
    await send(withContact(7000, 'Available', 'secret@rival.test'), rival);
    expect(await rents()).toEqual([1000]);
  });

  test('is out of another landlord’s reach, and of its own once the source is taken back', async () => {
    await link(list(1000));
    const [{ id: last }, source] = [
      await one('select to_jsonb(import_runs) from import_runs'),
      await one('select id from sources'),
    ];
    const open = await preview((await beginImport(owner, { link: served.link, sourceId: source })).id, {}, owner);
    const tries = [
      ...[requestPreview, requestUpdate, requestApply, discardRun].map((command) => () => command(rival, open)),
      ...[editSource, pauseSource, syncSource, removeSource, retryPhotos].map(
        (command) => () => command(rival, { id: source, version: 1, name: 'x' }),
      ),
      () => requestUndo(rival, { id: last }),
      () => beginImport(rival, { link: served.link, sourceId: source }),
    ];
    for (const attempt of tries) await expect(attempt()).rejects.toMatchObject({ status: 404 });
    expect([await getRun(rival, open.id), await getSource(rival, source)]).toEqual([null, undefined]);
    expect((await getRuns(rival, { page: 1 })).total).toBe(0);
    expect(await getOpenRuns(admin)).toEqual([]);

    await sql('update sources set landlord_id = null');
    await expect(requestUndo(owner, { id: last })).rejects.toMatchObject({ status: 404 });
    expect((await apply(open, {}, owner)).report.cause).toContain('may not replace');
  });

  test('speaks for a space that its landlord added by hand, which stays one space', async () => {
    await addListing(owner, { address: '1 Jay St #101', neighborhood: 'DUMBO', rent: '$900', description: 'Typed' });
    const run = await shown(list([1000, 'Coming soon']));
    expect(run).toMatchObject({ counts: { added: 0, changed: 1, edits: { clash: 1 } }, report: { skippedCount: 0 } });
    await apply(run, await taking(run), owner);
    expect(await sql('select rent, status, description from listings')).toEqual([
      { rent: 1000, status: 'coming-soon', description: 'Typed' },
    ]);
    await requestUndo(owner, run);
    expect(await sql('select rent, status from listings where is_public')).toEqual([
      { rent: 900, status: 'available' },
    ]);
  });

  test.each(['before', 'after'])('goes on speaking for such a space when a broker lists it %s', async (when) => {
    await addListing(owner, { address: '1 Jay St #101', neighborhood: 'DUMBO', rent: '$900' });
    const broker = async () => (await send(list(7777), admin, { name: 'broker', separate: 'on' })).counts;
    if (when === 'before') await broker();
    const run = await shown(list(1000));
    await apply(run, await taking(run), owner);
    if (when === 'after') expect(await broker()).toMatchObject({ changed: 0, unchanged: 1 });
    expect(await rents()).toEqual([1000]);

    const next = await shown(list([1100, 'Leased']));
    const { fields } = await one('select to_jsonb(import_changes) from import_changes where run_id = $1', [next.id]);
    expect(fields).toContainEqual({ field: 'monthly_rent', before: 1000, after: 1100, isOverridden: false });
    await apply(next, {}, owner);
    expect([await rents(), await states()]).toEqual([[1100], ['leased']]);
    await requestUndo(owner, next);
    expect([await rents(), await states()]).toEqual([[1000], ['available']]);
  });

  test('adds a space that another landlord withdrew, though their sheet still lists it', async () => {
    await send(list(7777), rival);
    await press('withdraw', await idAt(1), rival);
    const run = await send(list(1000));
    expect(run).toMatchObject({ review: 'waiting', counts: { added: 1, changed: 0, takeovers: 1 } });
    await approve(run);
    await send(list(7000), rival);
    expect([await rents(), await states()]).toEqual([[1000], ['available']]);
    await requestUndo(owner, run);
    expect(await states()).toEqual(['withdrawn']);
  });

  test('tells the landlord once of a sync that fails', async () => {
    await link(list(1000));
    served.status = 500;
    await anHourLater();
    await anHourLater();
    expect(await toLandlord()).toMatchObject([{ text: expect.stringMatching(/status: 500[^]*\/landlord\/sheets\//) }]);
    expect((await getSources(owner, 1, '', true)).total).toBe(1);
  });

  test('has limits of rate and of number', async () => {
    await sql('insert into sources (name, landlord_id) select n::text, $1 from generate_series(1, $2::int) as n', [
      owner.landlord.id,
      MOST_SOURCES,
    ]);
    await expect(shown(list(1000))).rejects.toThrow(`may have ${MOST_SOURCES} sheets`);
    await sql("update rate_limits set hits = $1 where scope = 'landlord-sheets'", [HOURLY_LIMITS.sheets]);
    await expect(beginImport(owner, { link: served.link })).rejects.toThrow(`${HOURLY_LIMITS.sheets} times an hour`);
  });

  test('is sample data when its landlord is, and clears none', async () => {
    const sample = await newLandlord({ name: 'Sample', isReviewed: false });
    await sql('update landlords set is_sample = true where id = $1', [sample.landlord.id]);
    await send(list(1000), sample);
    await requestUndo(sample, await send(list(1100), sample));
    expect(await sql('select rent, is_sample from listings')).toEqual([{ rent: 1000, is_sample: true }]);
    const open = await begin(list(1200), 'sheet', sample);
    await send(list(null, 2000));
    expect([await rents(), (await readRunRow(open)).state]).toEqual([[2000], 'discarded']);
  });
});

describe('review', () => {
  test('holds a file for as long as it takes, and tells the landlord once it is on the site', async () => {
    await review(true);
    const run = await send(list(1000));
    expect(await requestApply(owner, run)).toMatchObject({ isNew: false });
    await sql("update import_runs set started_at = now() - interval '8 days'");
    await sql('select delete_expired_rows(), tend_imports()');
    expect([await rents(), await toLandlord()]).toEqual([[], []]);
    expect(await waiting()).toMatchObject([{ id: run.id, landlordName: 'Canal Lofts' }]);
    expect(await resultOf(admin.database.rpc('count_tasks', { stale_days: 30 }))).toMatchObject({ reviews: 1 });

    await approve(run);
    expect(await rents()).toEqual([1000]);
    expect(await toLandlord()).toMatchObject([
      { subject: 'Your sheet sheet was approved', text: expect.stringContaining('1 added') },
    ]);
  });

  test('lets leased and dropped spaces go at once, and they stay gone when the rest is declined', async () => {
    await send(list(...FOUR));
    await review(true);
    const run = await send(list(1100, [2500, 'Leased'], null, 4000));
    expect([await rents(), await states()]).toEqual([
      [1000, 2000, 4000],
      ['available', 'leased', 'withdrawn', 'available'],
    ]);
    expect(run).toMatchObject({ state: 'previewed', review: 'waiting', counts: { changed: 2, withdrawn: 0 } });

    await expect(declineRun(admin, { ...run, reason: ' ' })).rejects.toThrow('Give a reason');
    await declineRun(admin, { ...run, reason: 'Wrong rent' });
    await expect(approve(run)).rejects.toThrow('out of date');
    expect(await toLandlord()).toMatchObject([{ text: expect.stringContaining('Wrong rent') }]);
    expect(await getDeclinedRuns(owner)).toHaveLength(1);

    expect(await send(list([1000, 'Leased'], [2000, 'Leased'], null, 4000))).toMatchObject({ state: 'published' });
    expect(await getDeclinedRuns(owner)).toEqual([]);
    expect(await send(list(1000, [2000, 'Leased'], null, 4000))).toMatchObject({ review: 'waiting' });
  });

  test('undoes a file’s leased and dropped spaces in a second step, and says so first', async () => {
    await send(list(...FOUR));
    await review(true);
    await approve(await send(list(1100, [2000, 'Leased'], null, 4000)));
    const source = await one('select id from sources');
    for (const hasAhead of [true, false]) {
      const last = await undoableImport(source, owner);
      expect(last).toMatchObject({ hasAhead, run: { isAhead: !hasAhead } });
      await approve(await requestUndo(owner, last.run));
    }
    expect([await rents(), await states()]).toEqual([FOUR, Array(4).fill('available')]);
  });

  test('has only the newest file, whatever its name, and shows a stale one again', async () => {
    await review(true);
    const first = await send(list(1000, 2000));
    const second = await apply(await shown(list(1100, 2000), owner, { name: 'again' }), {}, owner);
    await expect(approve(first)).rejects.toThrow('out of date');
    await send(list(null, 2222), rival);
    expect(await approve(second)).toMatchObject({ state: 'previewed', review: 'waiting', was_stale: true });
    expect(await rents()).toEqual([2222]);
    await approve(second);
    expect([await rents(), await waiting()]).toEqual([[1100, 2222], []]);
  });

  test('holds a sync, and asks about it again only when the sheet changes', async () => {
    await link(list(...FOUR));
    await review(true);
    await sync(list(1100, [2000, 'Leased'], 3000, 4000));
    const [held] = await waiting();
    await anHourLater();
    served.status = 500;
    await anHourLater();
    served.status = 200;
    await anHourLater();
    expect([await rents(), (await states())[1]]).toEqual([FOUR, 'leased']);
    expect(await waiting()).toMatchObject([{ id: held.id, revision: held.revision, counts: { changed: 1 } }]);
    expect((await getSources(owner, 1, '', true)).total).toBe(0);

    await declineRun(admin, { ...held, reason: 'No' });
    await anHourLater();
    expect(await waiting()).toEqual([]);
    await sync(list(1200, [2000, 'Leased'], 3000, 4000));
    await sync(list(1300, [2000, 'Leased'], 3000, 4000));
    expect(await waiting()).toHaveLength(1);
    await approve((await waiting())[0]);
    expect(await rents()).toEqual([1300, 2000, 3000, 4000]);
  });

  test('holds an undo, and a preview that was made before review was turned on', async () => {
    await send(list(1000));
    const [run, early] = [await send(list(1100)), await shown(list(1200))];
    await review(true);
    const undo = await requestUndo(owner, run);
    await apply(undo, {}, owner);
    expect(await rents()).toEqual([1100]);
    await approve(undo);
    expect(await rents()).toEqual([1000]);
    expect(await toLandlord()).toMatchObject([{ subject: 'Your undo of sheet was approved' }]);
    expect(await apply(await apply(early, {}, owner), {}, owner)).toMatchObject({ review: 'waiting' });
    expect(await rents()).toEqual([1000]);
  });
});

describe('an edit', () => {
  test('stays, clashes or is released by what the file says, and an undo brings it back', async () => {
    await send(list(...FOUR));
    for (const [index, rent] of FOUR.entries()) await edit(index + 1, { monthly_rent: rent + 50 });
    const run = await shown(list(1000, 2050, 3100, 4100));
    const met = await edits(run);
    expect(met.map(({ kind, edit, stated }) => [kind, edit.monthly_rent, stated.monthly_rent])).toEqual([
      ['stays', 1050, 1000],
      ['agreed', 2050, 2050],
      ['clash', 3050, 3100],
      ['clash', 4050, 4100],
    ]);
    expect(fateText((await getRunEdits(owner, run.id, 1)).edits[1], toRun(run, 'landlord'))).toBe('Your edit stays');

    await apply(run, { [CHOICE_PREFIX + met[2].key]: 'edit', [CHOICE_PREFIX + met[3].key]: 'sheet' }, owner);
    expect([await rents(), (await getOpenClashes(owner)).total]).toEqual([[1050, 2050, 3050, 4100], 0]);
    const next = await send(list(1000, 2200, 3100, 4200));
    expect(await rents()).toEqual([1050, 2200, 3050, 4200]);

    await requestUndo(owner, next);
    await requestUndo(owner, run);
    expect([await rents(), (await overridden()).length]).toEqual([[1050, 2050, 3050, 4050], 4]);
    expect(await sql('select from listing_events where rent in (4100, 4200, 2200)')).toEqual([]);
  });

  test('that is made after the preview is asked about before anything is applied', async () => {
    await send(list(1000));
    const run = await shown(list(1100));
    await edit(1, { monthly_rent: 1050 });
    expect(await apply(run, {}, owner)).toMatchObject({ was_stale: true, counts: { edits: { clash: 1 } } });
  });

  test('outlasts a sync, which leaves the choice to one press', async () => {
    await link(list(1000, 2000, 3000));
    for (const number of [1, 2, 3]) await edit(number, { monthly_rent: number * 1000 + 50 });
    await sync(list(1100, 2100, 3100));
    await anHourLater();
    await edit(3, { monthly_rent: 3075 });
    const { clashes } = await getOpenClashes(owner);
    expect([clashes.length, await rents()]).toEqual([2, [1050, 2050, 3075]]);
    for (const other of [rival, admin])
      await expect(settleClash(other, { ...clashes[0], choice: 'sheet' })).rejects.toThrow('settled already');

    await settleClash(owner, { ...clashes[0], choice: 'sheet' });
    await settleClash(owner, { ...clashes[1], choice: 'edit' });
    await anHourLater();
    expect([await rents(), (await getOpenClashes(owner)).total]).toEqual([[1100, 2050, 3075], 0]);
  });

  test('that leased or withdrew a space holds until the file offers it anew and that is chosen', async () => {
    await send(list(...FOUR));
    await edit(1, { status: 'leased', status_note: null });
    await press('withdraw', await idAt(2));
    const off = ['leased', 'withdrawn', 'available', 'available'];
    expect((await send(list(...FOUR))).counts.edits).toEqual({ stays: 2 });
    await send(list(null, null, 3000, 4000), owner, { confirmed: 'on' });

    const run = await shown(list(...FOUR));
    expect(run.counts.edits).toEqual({ clash: 2 });
    await apply(run, {}, owner);
    expect(await states()).toEqual(off);
    await requestUndo(owner, run);
    const again = await shown(list(...FOUR));
    await apply(again, await taking(again), owner);
    expect(await states()).toEqual(Array(4).fill('available'));
    expect(await requestUndo(owner, again)).toMatchObject({ state: 'published', cause: null });
    expect(await overridden()).toEqual(['status', 'status_note', 'withdrawn_from']);
  });

  test('of the desk is not a landlord’s to release, by choosing or by agreeing', async () => {
    await send(list(1000));
    await edit(1, { monthly_rent: 1050 }, null);
    await send(list(1050));
    const run = await shown(list(1100));
    await apply(run, { ...(await taking(run)), rest: 'sheet' }, owner);
    expect([await rents(), (await getOpenClashes(owner)).total]).toEqual([[1050], 0]);
    expect(await resultOf(admin.database.rpc('count_tasks', { stale_days: 30 }))).toMatchObject({ clashes: 1 });
    await settleClash(admin, { ...(await getOpenClashes(admin)).clashes[0], choice: 'sheet' });
    expect(await rents()).toEqual([1100]);
  });

  test('keeps a reviewed landlord’s choice through review, and a choice of leased does not wait', async () => {
    await send(list(1000, 2000));
    await edit(1, { monthly_rent: 1050 });
    await edit(2, { status: 'pending', status_note: null });
    await review(true);
    const run = await shown(list(1100, [2000, 'Leased']));
    await apply(run, await taking(run), owner);
    expect([await rents(), await states()]).toEqual([
      [1050, 2000],
      ['available', 'leased'],
    ]);
    await approve(run);
    expect([await rents(), await overridden()]).toEqual([[1100, 2000], []]);
  });

  test('on the desk’s own source is asked about after a command, with the keys of its suite', async () => {
    await importCsv(list(1000));
    await edit(1, { monthly_rent: 1050, square_feet: 500, space_key: 'k' }, null);
    await importCsv('Address,Area,Suite,Rent,Size\n1 Jay St,DUMBO,101,1100,500');
    expect(await overridden()).toEqual(['monthly_rent']);
    expect((await getOpenClashes(admin)).clashes).toMatchObject([{ stated: { monthly_rent: 1100 } }]);
  });
});
