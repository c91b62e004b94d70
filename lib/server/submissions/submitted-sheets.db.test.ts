import { suggestedForm } from '#lib/domain/imports/tab-choices';
import { withDefaults } from '#lib/domain/site/site-settings';
import { anonClient, authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { advanceRun } from '#lib/server/imports/import-job';
import { readRunRow } from '#lib/server/imports/run-row';
import { requestUndo } from '#lib/server/imports/undo-import';
import { memberOf } from '#lib/server/landlords/current-member';
import { enterByLink } from '#lib/server/landlords/enter-by-link';
import { newMember } from '#lib/server/landlords/fixtures/index';
import { removeMember } from '#lib/server/landlords/people';
import { composeMail } from '#lib/server/mail/compose-mail';
import { emptyCatalogue, importCsv, testBackend } from '../../../supabase/tests/backend';
import {
  apply,
  DESK,
  importProbes,
  plain,
  preview,
  servedSheet,
  sheet,
  upload,
  workbook,
} from '../../../supabase/tests/browser-import';
import { keepBuildings, reviewSheet } from './review-sheet';
import { correctSubmission, declineSubmission } from './review-submission';
import { submitSheet } from './submit-sheet';
import { forgetSheet, forgetSubmittedFiles } from './submitted-files';

const backend = testBackend();
const { sql } = backend;
const { one, rents, anHourLater, mails } = importProbes(backend);
const served = servedSheet();
beforeEach(async () => {
  await emptyCatalogue(backend);
  await sql('truncate rate_limits, landlords cascade');
});

const sender = { name: 'Lee', company: 'Lee Realty', email: 'lee@example.com', role: 'Owner', consent: true };
const admin = () => ({ email: 'a@example.com', database: serviceClient() });
const HEAD = 'Address,Area,Suite,Rent';
const csv = (...rows) => [HEAD, ...rows].join('\n');

const send = async (text, more) => submitSheet({ ...sender, ...more, file: await upload(text) }, new Headers());
async function review(id, more) {
  const { runId } = await reviewSheet(admin(), id);
  const { survey, source_name: name } = await readRunRow(runId);
  return preview(runId, { ...suggestedForm(survey), name, ...more });
}
const approve = async (text, more) => apply(await review(await send(text, more)));
const undo = async (run) => advanceRun((await requestUndo(DESK, run)).id);
/** Sends what waits, and gives what the landlord reads of a decision. */
async function told() {
  const jobs = await sql(
    "update jobs set state = 'done', finished_at = now() where key like 'submission-approved:%' and state = 'waiting' returning *",
  );
  return Promise.all(jobs.map((job) => composeMail(job, withDefaults({}))));
}
async function isKeptAfterAMonth(id) {
  const file = await one('select sheet_file from submissions where id = $1', [id]);
  await sql("update submissions set file_kept_until = file_kept_until - interval '30 days'");
  await forgetSubmittedFiles();
  return (await privateBucket.get(file)) !== null;
}

test('a sheet becomes the landlord’s own source, without another’s spaces or a featured place', async () => {
  await importCsv(plain(1000));
  const id = await send('Address,Area,Suite,Rent,Featured\n1 Jay St,DUMBO,101,1005,\n2 Jay St,DUMBO,201,2000,1st');
  await expect(review(id, { name: 'sheet' })).rejects.toThrow('belongs to another source');
  await apply(await review(id));

  expect(
    await sql(
      'select rent, featured_level, email from listings left join listing_contacts on listing_id = id order by address',
    ),
  ).toEqual([
    { rent: 1000, featured_level: 0, email: null },
    { rent: 2000, featured_level: 0, email: 'lee@example.com' },
  ]);
  expect((await told())[0].text).toMatch(
    /We listed 1 space.*1 row skipped: on the site already, from another list \(row 2\)/s,
  );
  const rivals = await send(sheet(1000), { email: 'rival@example.com' });
  await expect(review(rivals, { name: 'Lee Realty' })).rejects.toThrow('belongs to another source');
});

test('a link cannot take another’s space by a later sync, nor by listing it first', async () => {
  await importCsv(plain(1000));
  served.body = sheet('', 2000);
  await apply(await review(await submitSheet({ ...sender, link: served.link }, new Headers())));
  await importCsv(plain(1000, 2200));
  served.body = sheet(1500, 2500, 3000);
  await sql('update landlords set is_reviewed = false');
  await anHourLater();
  expect(await rents()).toEqual([1000, 2200, 3000]);
});

test('a preview can no longer be applied once its sheet is declined, or its sender turns out to be a broker', async () => {
  const id = await send(sheet(1000));
  const asOwner = await review(id);
  const form = new FormData();
  for (const entry of Object.entries({ ...sender, id, version: 1, role: 'Broker' })) form.set(...entry);
  await correctSubmission(admin(), form);
  await expect(apply(asOwner)).rejects.toThrow('out of date');
  const run = await review(id);
  await declineSubmission(admin(), { id, version: 2 });
  await expect(apply(run)).rejects.toThrow('out of date');
});

test('a workbook is read whole, its rows are reported by tab, and next month’s updates the same source', async () => {
  const tabs = {
    Jay: csv('20 Jay St,DUMBO,210,3000', '20 Jay St,DUMBO,310,3100', 'Total,,,6100'),
    West: 'Monthly Rent,Unit,Property,Neighborhood\n4000,401,67 West St,Greenpoint',
    Notes: 'Call first',
  };
  const id = await send(await workbook(tabs));
  const run = await review(id);
  expect(await sql('select sheet_tab, sheet_row from import_changes order by position')).toEqual([
    { sheet_tab: 'Jay', sheet_row: 2 },
    { sheet_tab: 'Jay', sheet_row: 3 },
    { sheet_tab: 'West', sheet_row: 2 },
  ]);
  await apply(run);
  expect((await told())[0].text).toMatch(/We listed 3 spaces.*\(Jay: row 4\).*The tab ‘Notes’ was not read/s);
  expect(await isKeptAfterAMonth(id)).toBe(true);

  const april = { Jay: csv('20 Jay St,DUMBO,210,3050'), West: tabs.West, Main: csv('45 Main St,DUMBO,5,5000') };
  await approve(await workbook({ ...april, Leased: csv('20 Jay St,DUMBO,310,2900') }), { email: 'LEE@example.com' });
  expect(await sql('select status, rent from listings order by address, unit')).toEqual([
    { status: 'available', rent: 3050 },
    { status: 'leased', rent: null },
    { status: 'available', rent: 5000 },
    { status: 'available', rent: 4000 },
  ]);
  expect(await sql('select name from sources')).toEqual([{ name: 'Lee Realty' }]);
  expect(await isKeptAfterAMonth(id)).toBe(false);
});

test('a sheet for another building is another list, and part of a list empties no building unasked', async () => {
  const jay = (rent) => Array.from({ length: 8 }, (_, n) => `20 Jay St,DUMBO,${n + 1}01,${rent}`);
  const main = ['45 Main St,DUMBO,1,2000', '45 Main St,DUMBO,2,2000'];
  await approve(csv(...jay(1000), ...main));
  expect((await approve(csv('67 West St,Greenpoint,4,4000'))).counts).toMatchObject({ added: 1, withdrawn: 0 });

  const run = await review(await send(csv(...jay(1100))));
  expect(run).toMatchObject({ source_name: 'Lee Realty', counts: { changed: 8, withdrawn: 2 } });
  await expect(apply(run)).rejects.toThrow('confirm the withdrawals');
  const [{ key }] = await one('select emptied_buildings($1)', [run.id]);
  await keepBuildings({ ...run, buildings: [key] });
  await told();
  await apply(await advanceRun(run.id));
  expect(await rents()).toEqual([...Array(8).fill(1100), 2000, 2000, 4000]);
  expect((await told())[0].text).toContain('We listed 8 spaces');

  await apply(await review(await send(csv(...jay(1100)))), { confirmed: 'on' });
  expect(await rents()).toEqual([...Array(8).fill(1100), 4000]);
  expect((await told())[0].text).toContain('We took 2 spaces off');
});

test('one sheet for two of a landlord’s lists updates both, and can be undone', async () => {
  const withIds = (...rows) => [`ID,${HEAD},Status`, ...rows.map((row, n) => `${n + 1},${row}`)].join('\n');
  const jay = [1, 2, 3, 4].map((n) => `20 Jay St,DUMBO,${n}01,1000,Available`);
  const main = (n, status = 'Available') => `45 Main St,DUMBO,${n},${n}000,${status}`;
  await approve(withIds(...jay));
  await approve(withIds(main(2), main(3), main(4)));
  const offered = () => sql("select id, rent from listings where is_public and status = 'available' order by rent, id");
  const before = await offered();

  const run = await review(await send(withIds(...jay, main(2), main(3, 'Leased'))));
  expect(run.counts).toMatchObject({ added: 0, changed: 1, unchanged: 5, withdrawn: 1 });
  expect(await offered()).toEqual(before);
  await apply(run);
  expect(await offered()).toEqual(before.slice(0, 5));
  expect(await sql('select name from sources where removed_at is null')).toEqual([{ name: 'Lee Realty' }]);
  await undo(run);
  expect(await offered()).toEqual(before);
});

test('the mail counts what is public and says why the rest is not, and the file stays until that is settled', async () => {
  const roll = (statuses) =>
    [`${HEAD},Size,Status`, ...statuses.map((status, n) => `20 Jay St,DUMBO,${n + 1},3000,900,${status}`)].join('\n');
  const id = await send(roll(Array(80).fill('Code Q')));
  await apply(await review(id));
  const [none] = await told();
  expect(none.subject).toBe('None of your spaces is listed yet');
  expect(none.text).toMatch(/80 spaces: not shown, because we could not tell.* and 70 more/);
  expect(await isKeptAfterAMonth(id)).toBe(true);

  await apply(await review(id, { 'column-5': '' }));
  expect(await told()).toMatchObject([{ text: expect.stringContaining('We listed 80 spaces') }]);
  expect(await isKeptAfterAMonth(id)).toBe(false);

  await sql("update listings set publication = 'deleted' where unit = '4'");
  const more = '\n20 Jay St,DUMBO,1,3000,900,Vacant\n20 Jay St,DUMBO,99,300000,900,Vacant';
  const next = await send(roll(['Vacant', 'Occupied', 'Code Q', 'Vacant']) + more);
  await apply(await review(next, { 'column-5': 'status' }), { confirmed: 'on' });
  const [{ text }] = await told();
  for (const line of [
    'We listed 2 spaces',
    '1 space: listed as ‘Price on request’',
    '1 space: leased',
    'whether it is available (20 Jay St, Unit 3)',
    'took the listing down (20 Jay St, Unit 4)',
    '1 row skipped: the same space as another row (row 6)',
  ])
    expect(text).toContain(line);
  await forgetSheet(admin(), next);
  await expect(reviewSheet(admin(), next)).rejects.toThrow('approved already');
});

test('an undone import leaves its submission waiting, and the landlord is told once what stands', async () => {
  const id = await send(plain(1000, 2000));
  await undo(await apply(await review(id)));
  expect(await one('select status from submissions')).toBe('pending');
  expect(await told()).toEqual([]);
  const run = await apply(await review(id));
  expect(await told()).toHaveLength(1);
  await undo(run);
  await apply(await review(id));
  expect(await told()).toEqual([]);
  expect(await one('select status from submissions')).toBe('approved');
});

test('tenants are shown an owner’s contact, and no broker’s, whoever sent the sheet', async () => {
  await approve(`${HEAD},Broker,Broker Email\n1 Jay St,DUMBO,1,1000,Bo,bo@example.net\n1 Jay St,DUMBO,2,1000,,`);
  const brokers = `${HEAD},Email,Role\n2 Jay St,DUMBO,1,1000,,Owner\n2 Jay St,DUMBO,2,1000,al@example.net,Management`;
  await approve(brokers, { email: 'bo@example.net', role: 'Broker', company: 'Bo & Co' });
  expect((await anonClient().from('listing_contacts').select('email')).data).toEqual([{ email: 'lee@example.com' }]);
});

describe('the sender’s workspace', () => {
  async function join() {
    const database = authClient();
    await enterByLink(database, { token: /token=(\S+)/.exec((await told())[0].text)[1] }, new Headers());
    return memberOf(database);
  }

  test('is made by a first approval, opens only by the mailed link, and goes if that approval is undone', async () => {
    await undo(await approve(plain(1000)));
    expect(await sql('select from landlords')).toEqual([]);
    await approve(plain(1000, 2000));
    expect(await sql('select from landlord_members')).toEqual([]);
    const { landlord, database } = await join();
    expect(landlord).toMatchObject({ name: 'Lee Realty', isReviewed: true });
    expect((await database.rpc('my_listings')).data).toHaveLength(2);
  });

  test('tells every member of a later sheet from the public form, and takes none from a removed member', async () => {
    await approve(plain(1000, 2000));
    const lee = await join();
    const colleague = await newMember(lee.landlord.id);
    await mails();
    await approve(plain(1100, 2000));
    const warned = (await mails()).filter((mail) => mail?.text.includes('came through our public form'));
    expect(warned.map(({ to }) => to.address).sort()).toEqual([colleague.email, lee.email].sort());

    await removeMember(colleague, lee);
    const id = await send(plain(1200, 2200, 3000));
    await expect(review(id, { name: 'Lee Realty' })).rejects.toThrow('not a member of');
    await apply(await review(id));
    expect(await rents()).toEqual([1100, 2000, 3000]);
    expect((await colleague.database.rpc('my_listings')).data).toHaveLength(2);
  });
});
