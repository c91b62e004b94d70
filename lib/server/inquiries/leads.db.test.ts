import fs from 'node:fs';
import { randomUUID } from 'node:crypto';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { readLeadFilters } from '#lib/domain/inquiries/lead-filters';
import { createAccount } from '#lib/gateways/supabase/accounts';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { addAdmin } from '#lib/server/admin/accounts';
import { answerAsContact, chooseMail } from '#lib/server/confirmations/answer-as-contact';
import { checkListing, confirmSource, switchContactMails } from '#lib/server/confirmations/check-listings';
import { spacesToken } from '#lib/server/confirmations/contact-links';
import { getContactSpaces } from '#lib/server/confirmations/contact-spaces';
import { reportListing } from '#lib/server/confirmations/report-listing';
import { askContacts } from '#lib/server/confirmations/rounds';
import { runDueJobs, sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { testBackend, emptyCatalogue, importCsv, PASSWORD, signedIn } from '../../../supabase/tests/backend';
import { exportInquiries, exportLeads } from './export-inquiries';
import { countLeads, searchLeads } from './search-leads';
import { submitAdvertiserMessage, submitInquiry, submitTourRequest } from './submit-inquiry';
import { addLeadEntry, deleteLead } from './work-lead';

const backend = testBackend();
const SHEET = `Address,Area,Rent,Size,Status,Contact Email,Contact Role
20 Jay St #210,DUMBO,4500,1000,Available,Owner@example.com,Owner
20 Jay St #310,DUMBO,4700,1000,Pending,owner@example.com,Owner
67 West St #401,Greenpoint,3300,800,Available,broker@example.com,Broker`;
const PERSON = { name: 'A Tenant', email: 'tenant@example.com', consent: true };
const headers = new Headers();
let admin, stranger, smtp, jay, upstairs, west, sourceId;

const personOf = async (email) => ({ email, database: await signedIn(email) });
const one = async (query, parameters = []) => (await backend.sql(query, parameters))[0];
const inquire = (fields = {}) =>
  submitInquiry({ ...PERSON, moveTiming: 'ASAP', intendedUse: 'Office', listingIds: [jay], ...fields }, headers);
const filters = (query = '') => readLeadFilters(new URLSearchParams(query));
const found = async (query) => (await searchLeads(admin.database, filters(query), { take: 9 })).map(({ name }) => name);
const statusOf = async (id) => (await one('select status from listings where id = $1', [id])).status;
const freshness = (listing) => resultOf(anonClient().rpc('listing_freshness', { listing }));
const openPage = (visit, path) => backend.sql(`select record_presence($1, $2, 'visitor', 999)`, [visit, path]);
const openListing = async (visit, id) =>
  openPage(visit, `/listings/${(await one('select slug from listings where id = $1', [id])).slug}`);

async function mailTo(address) {
  await sendQueuedMail();
  return smtp.inbox.filter(({ recipients }) => recipients.includes(address));
}

async function checks(list, more = {}) {
  const { spaces } = await resultOf(
    admin.database.rpc('listing_checks', { list, stale_days: 45, skip: 0, take: 9, ...more }),
  );
  return spaces.map(({ id }) => id).sort();
}

beforeAll(async () => {
  const port = await freePort();
  smtp = await startSmtp(port);
  process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  await addAdmin('admin@example.com', PASSWORD);
  await createAccount('stranger@example.com', PASSWORD);
  [admin, stranger] = [await personOf('admin@example.com'), await personOf('stranger@example.com')];
});
afterAll(() => smtp.stop());
beforeEach(async () => {
  await emptyCatalogue(backend);
  await backend.sql('truncate inquiries, asked_contacts, rate_limits, search_events, inquiring_visits cascade');
  await importCsv(SHEET);
  [jay, upstairs, west] = (await backend.sql('select id from listings order by sheet_order')).map(({ id }) => id);
  sourceId = (await one('select id from sources')).id;
  smtp.inbox.length = 0;
});

describe('leads', () => {
  test('a tour request keeps its times and first touch, and both mails name the times', async () => {
    const day = addDays(newYorkDate(new Date()), 2);
    const tour = { ...PERSON, listingId: jay, tourTimes: [`${day}T14:30`, `${day}T14:30`] };
    await submitTourRequest({ ...tour, landingPage: '/map?utm_source=ad&q=x', referrer: 7, visitId: 'bad' }, headers);
    expect(await searchLeads(admin.database, filters(), { take: 9 })).toMatchObject([
      { kind: 'tour', status: 'new', tourTimes: [`${day}T14:30`], landingPage: '/map?utm_source=ad', referrer: null },
    ]);
    expect((await mailTo('leasing@example.com'))[0].text).toContain('at 2:30 PM');
    expect((await mailTo('tenant@example.com'))[0].text).toContain('not booked until we confirm');
    await expect(submitTourRequest({ ...tour, tourTimes: ['2020-01-06T10:00'] }, headers)).rejects.toMatchObject({
      field: 'tourTimes',
    });
  });

  test('mail that was queued before leads had tour times is still sent', async () => {
    await inquire();
    await backend.sql(`update jobs set payload = payload #- '{inquiry,tour_times}' #- '{inquiry,company}'`);
    expect(await mailTo('leasing@example.com')).toMatchObject([
      { subject: 'Inquiry from A Tenant about 20 Jay St, Unit 210' },
    ]);
  });

  test('are found by any words, kind, status and New York day, with spam apart', async () => {
    await inquire({ name: 'Ann', phone: '(718) 555-0142', notes: 'Need 100% daylight' });
    await submitAdvertiserMessage({ ...PERSON, name: 'Bo', company: 'Brick Holdings', notes: 'Rates?' }, headers);
    const leadId = await inquire({ name: 'Cy' });
    await addLeadEntry(admin, { kind: 'status', body: 'spam', leadId, version: 1 });
    await backend.sql(`update inquiries set created_at = '2026-03-02T04:59Z' where name = 'Ann'`);

    expect(await found('')).toEqual(['Bo', 'Ann']);
    for (const query of ['q=DUMBO+jay,+210', 'q=7185550142', 'q=%25', 'from=2026-03-01&to=2026-03-01', 'kind=listing'])
      expect([query, await found(query)]).toEqual([query, ['Ann']]);
    expect(await found('q=brick&from=never')).toEqual(['Bo']);
    expect(await found('q=_')).toEqual([]);
    expect(await found('status=spam')).toEqual(['Cy']);
    expect(await countLeads(admin.database, filters())).toEqual({ all: 2, new: 2, spam: 1 });
  });

  test('an answer is mailed once, and a second admin who had the page open gets a conflict', async () => {
    const leadId = await inquire();
    const answer = { kind: 'answer', leadId, version: '1', subject: 'Hello\r\nBcc: x@example.com', body: 'Come by.' };
    await addLeadEntry(admin, { kind: 'note', leadId, body: 'Low budget' });
    await addLeadEntry(admin, answer);
    await expect(addLeadEntry(admin, answer)).rejects.toMatchObject({ status: 409, field: 'version' });
    await expect(deleteLead(admin, { leadId, version: 1 })).rejects.toMatchObject({ status: 409 });

    expect((await mailTo('tenant@example.com')).filter(({ text }) => text.includes('Come by.'))).toMatchObject([
      { recipients: ['tenant@example.com'], subject: 'Hello Bcc: x@example.com' },
    ]);
    expect(await resultOf(admin.database.rpc('lead_page', { lead_id: leadId }))).toMatchObject({
      lead: { status: 'contacted' },
      entries: [{ kind: 'answer', author: admin.email, delivery: 'done' }, { body: 'Low budget' }],
    });
  });

  test("a forward has no trace of a rival's space, and never the team's notes", async () => {
    const leadId = await inquire({ listingIds: [jay, west], notes: 'The Greenpoint one is our first choice.' });
    const forward = (version, recipient, more) =>
      addLeadEntry(admin, { kind: 'forward', leadId, version, recipient, body: '', ...more });
    await addLeadEntry(admin, { kind: 'note', leadId, body: 'Low budget' });
    await forward(1, 'owner@example.com');
    await expect(forward(2, 'colleague@example.com')).rejects.toMatchObject({ field: 'listingIds' });
    await forward(2, 'colleague@example.com', { listingIds: [jay] });
    await forward(3, 'agent@example.com', { listingIds: [jay, west], body: 'Yours' });
    for (const address of ['owner@example.com', 'colleague@example.com']) {
      const [{ replyTo, subject, text }] = await mailTo(address);
      expect(replyTo.value[0].address).toBe('tenant@example.com');
      expect(text).toContain('20 Jay St');
      expect(subject + text).not.toMatch(/west|Greenpoint|2 spaces|Low budget/i);
    }
    const [agent] = await mailTo('agent@example.com');
    expect(agent.text).toMatch(/Yours[^]*first choice[^]*20 Jay St[^]*67 West St/);
  });

  test('a forward that waited through the upgrade loses its notes too', async () => {
    const leadId = await inquire({ listingIds: [jay, west], notes: 'Or West St.' });
    await addLeadEntry(admin, { kind: 'forward', leadId, version: 1, recipient: 'broker@example.com', body: '' });
    await backend.sql(
      `update jobs set payload = jsonb_set(payload, '{inquiry,notes}', '"Or Jay St."') where key like 'lead-entry:%'`,
    );
    const [migration] = fs.readdirSync('supabase/migrations').filter((name) => name.includes('forwarded_spaces'));
    await backend.sql(
      /^update public\.jobs[^;]*/m.exec(fs.readFileSync(`supabase/migrations/${migration}`, 'utf8'))[0],
    );
    expect((await mailTo('broker@example.com')).at(-1).text).not.toContain('Jay St');
  });

  test('deleting a lead deletes every copy of it', async () => {
    const leadId = await inquire();
    await addLeadEntry(admin, { kind: 'answer', leadId, version: 1, subject: 'Hello', body: 'Come by.' });
    await deleteLead(admin, { leadId, version: 2 });
    expect(await backend.sql(`select id from jobs where kind = 'mail' union select id from lead_entries`)).toEqual([]);
    await expect(addLeadEntry(admin, { kind: 'note', leadId, body: 'Late' })).rejects.toMatchObject({ status: 404 });
  });

  test('an export has each lead once, even when the last of a batch is deleted, under the same first columns', async () => {
    await backend.sql(`insert into inquiries (kind, name, email, brand, request_hash, created_at)
      select case when n % 11 = 0 then 'advertiser' else 'contact' end, n::text, 'a@example.com', 'lofts', 'h',
        now() - n / 150 * interval '1001 microseconds'
      from generate_series(1, 1210) as n`);
    async function counted(pages) {
      const ids = [];
      await pages.next();
      for await (const rows of pages) {
        ids.push(...rows.map(([id]) => id));
        await backend.sql('delete from inquiries where id = $1', [ids.at(-1)]);
      }
      return [ids.length, new Set(ids).size];
    }
    expect(await counted(exportLeads(admin.database, filters('kind=contact')))).toEqual([1100, 1100]);
    expect(await counted(exportInquiries())).toEqual([1208, 1208]);
    expect((await exportInquiries().next()).value[0].join()).toMatch(
      /^id,date,kind,name,email,phone,moveTiming,intendedUse,notes,listings,listingIds,/,
    );
  });

  test('a signed-in non-admin reads nothing', async () => {
    const lead_id = await inquire();
    const { database } = stranger;
    expect(await resultOf(database.rpc('lead_page', { lead_id }))).toBeNull();
    for (const [name, given] of [
      ['search_leads', { patterns: [], take: 9 }],
      ['count_tasks', { stale_days: 45 }],
      ['lead_funnel', { first_day: '2026-01-01' }],
      ['count_leads', { patterns: [] }],
      ['listing_checks', { list: 'all', stale_days: 45, skip: 0, take: 9 }],
    ])
      await expect(resultOf(database.rpc(name, given))).rejects.toMatchObject({ status: 403 });
  });
});

describe('confirmations', () => {
  const linksIn = ({ text }) => [...text.matchAll(/token=(\S+)/g)].map(([, token]) => token);
  const press = (token, answer, listingIds) => answerAsContact({ token, answer, listingIds }, headers);
  async function askOwner() {
    await switchContactMails(admin, { sourceId, asks: 'true' });
    await runDueJobs({ withSchedules: true });
    return linksIn((await mailTo('owner@example.com'))[0]);
  }

  test('an import confirms nothing, and one that changes nothing leaves a space stale', async () => {
    const today = newYorkDate(new Date());
    expect(await freshness(jay)).toEqual({ confirmedOn: null, confirmedBy: null, changedOn: today });
    expect(await checks('stale')).toEqual([]);
    await backend.sql(`update source_rows set changed_at = now() - interval '46 days'`);
    await importCsv(SHEET.replace('3300', '3400'));
    expect(await checks('stale')).toEqual([jay, upstairs].sort());
    expect(await checks('stale', { query: 'jay street 310', source: sourceId })).toEqual([upstairs]);

    await checkListing(admin, { listingId: jay, answer: 'available' });
    expect(await freshness(jay)).toMatchObject({ confirmedOn: today, confirmedBy: 'team' });
    expect(await checks('stale')).toEqual([upstairs]);
  });

  test('contacts are mailed only where it is on, once a month each, until they stop it', async () => {
    await askContacts();
    expect(await mailTo('owner@example.com')).toEqual([]);
    const [, stop] = await askOwner();
    await askContacts();
    expect(await mailTo('owner@example.com')).toMatchObject([{ subject: 'Are your 2 spaces still available?' }]);
    expect(smtp.inbox[0].headers.get('list')).toHaveProperty('unsubscribe');

    await backend.sql(`update asked_contacts set asked_on = asked_on - 31`);
    await chooseMail(stop, true);
    await askContacts();
    expect([(await mailTo('owner@example.com')).length, (await mailTo('broker@example.com')).length]).toEqual([1, 2]);
  });

  test("a contact's page counts each visit's view once, and leaves out spam, unconfirmed leads and last quarter", async () => {
    const [token] = await askOwner();
    const [first, second] = [randomUUID(), randomUUID()];
    await openListing(first, jay);
    await openListing(first, upstairs);
    await openListing(first, jay);
    await openPage(second, '/');
    await openListing(second, jay);
    expect((await getContactSpaces(token, 1)).viewsBeginOn).toBe(newYorkDate(new Date()));
    await backend.sql(`update listing_views set viewed_at = now() - interval '31 days' where listing_id = $1`, [
      upstairs,
    ]);
    await backend.sql(`insert into saved_listings values ('list', $1)`, [upstairs]);
    await inquire({ listingIds: [west, jay] });
    await addLeadEntry(admin, { kind: 'status', body: 'spam', leadId: await inquire(), version: 1 });
    await backend.sql(`update tenant_leads set verdict = 'tenant'`);
    await inquire();

    expect((await getContactSpaces(token, 1)).viewsBeginOn).toBeNull();
    expect((await getContactSpaces(token, 1)).spaces).toMatchObject([
      { id: jay, views: 2, saves: 0, inquiries: 1 },
      { id: upstairs, views: 0, saves: 1, inquiries: 0 },
    ]);
  });

  test('leased survives the next import, and undoing it hands the status back to the sheet', async () => {
    const [token] = await askOwner();
    await press(token, 'available', `${jay} ${upstairs}`);
    expect(await freshness(jay)).toMatchObject({ confirmedBy: 'contact' });
    expect(await statusOf(upstairs)).toBe('pending');

    await press(token, 'leased', upstairs);
    await press(token, 'leased', upstairs);
    await importCsv(SHEET.replace('4700', '4800'));
    expect(await statusOf(upstairs)).toBe('leased');
    await expect(press(token, 'available', upstairs)).rejects.toMatchObject({ status: 409 });

    await press(token, 'undo', upstairs);
    expect([await statusOf(upstairs), await backend.sql('select field from listing_overrides')]).toEqual([
      'pending',
      [],
    ]);
  });

  test("a link answers for no one else's space, and not once it has expired or the switch is off", async () => {
    const [token, stop] = await askOwner();
    const { id } = await one(`select id from asked_contacts where email = 'owner@example.com'`);
    const expired = spacesToken(id, new Date(Date.now() - 31 * 86_400_000));
    await expect(press(token, 'leased', `${jay} ${west}`)).rejects.toMatchObject({ status: 409 });
    for (const bad of [expired, stop, '']) {
      await expect(press(bad, 'leased', jay)).rejects.toMatchObject({ status: 403 });
      expect(await getContactSpaces(bad, 1)).toBeNull();
    }
    await switchContactMails(admin, { sourceId, asks: 'false' });
    await expect(press(token, 'leased', jay)).rejects.toMatchObject({ status: 409 });
    expect([await statusOf(jay), await statusOf(west)]).toEqual(['available', 'available']);
  });

  test('reports reach the operator once and change nothing, until one press deals with them', async () => {
    const visitId = randomUUID();
    for (const report of [{ visitId, note: 'I called' }, { visitId }, {}, { website: 'robot' }])
      await reportListing({ listingId: jay, ...report }, headers);
    await reportListing({ listingId: west }, headers);
    expect(await one('select count(*)::int from listing_reports')).toEqual({ count: 3 });
    expect((await mailTo('leasing@example.com')).filter(({ text }) => text.includes('Jay'))).toMatchObject([
      { text: expect.stringContaining('I called') },
    ]);
    expect((await confirmSource(admin, { sourceId })).done).toBe('Confirmed 1 space of sheet.');
    expect([await statusOf(jay), await checks('reported')]).toEqual(['available', [jay, west].sort()]);

    await checkListing(admin, { listingId: jay, answer: 'leased' });
    await checkListing(admin, { listingId: west, answer: 'dismiss' });
    expect([await statusOf(jay), await checks('reported')]).toEqual(['leased', []]);
    expect(await freshness(west)).toMatchObject({ confirmedOn: null });
    await expect(checkListing(admin, { listingId: jay, answer: 'available' })).rejects.toMatchObject({ status: 409 });
    await expect(reportListing({ listingId: jay }, headers)).rejects.toMatchObject({ status: 400 });
  });

  test('a report closes when its space leaves the sheet, and one address may send 20 an hour', async () => {
    for (let sent = 0; sent < 20; sent++) await reportListing({ listingId: west }, headers);
    await expect(reportListing({ listingId: west }, headers)).rejects.toMatchObject({ status: 429 });
    await importCsv(SHEET.replace(/\n67.*/, ''), { confirm: true });
    expect(await checks('reported')).toEqual([]);
  });
});

describe('the dashboard', () => {
  const search = (visit, more = {}) =>
    backend.sql(
      `insert into search_events (session_id, search_duration_ms, results_count, filters_applied, searched_at, is_followed)
       values ($1, 1, 1, '{}', now() - $2::interval, $3)`,
      [visit, more.ago ?? '0', more.isFollowed ?? true],
    );

  test('the funnel counts each visit once, within its period', async () => {
    const [left, looked, asked, direct, old, earlier] = Array.from({ length: 6 }, () => randomUUID());
    for (const visit of [left, left, looked, asked]) await search(visit);
    await search(old, { ago: '9 days' });
    await search(earlier, { isFollowed: false });
    for (const visit of [looked, asked, direct]) await openListing(visit, jay);
    await openListing(asked, west);
    for (const visitId of [asked, asked, direct]) await inquire({ visitId });
    await submitAdvertiserMessage({ ...PERSON, notes: 'Rates?', visitId: looked }, headers);

    const first_day = addDays(newYorkDate(new Date()), -6);
    expect(await resultOf(admin.database.rpc('lead_funnel', { first_day }))).toMatchObject({
      searched: 3,
      opened: 2,
      inquired: 1,
      inquiredOtherwise: 1,
      earlierSearches: 1,
      views: 4,
      leads: 4,
    });
  });

  test('searches, Email presses and unanswered questions are forgotten after 400 days', async () => {
    for (const ago of ['399 days', '401 days']) {
      await search(randomUUID(), { ago });
      await backend.sql('insert into email_clicks (listing_id, clicked_at) values ($1, now() - $2::interval)', [
        jay,
        ago,
      ]);
      await backend.sql(
        `insert into unknown_questions (question, user_context, asked_at) values ('Why?', 'chat', now() - $1::interval)`,
        [ago],
      );
    }
    await runDueJobs({ withSchedules: true });
    for (const table of ['search_events', 'email_clicks', 'unknown_questions'])
      expect([table, await one(`select count(*)::int from ${table}`)]).toEqual([table, { count: 1 }]);
  });

  test('counts what waits, and not what has been dealt with', async () => {
    await inquire();
    await addLeadEntry(admin, { kind: 'status', body: 'closed', leadId: await inquire(), version: 1 });
    for (const listingId of [jay, jay]) await reportListing({ listingId }, headers);
    await backend.sql(`update source_rows set changed_at = now() - interval '46 days' where listing_id <> $1`, [west]);
    await backend.sql(
      `insert into jobs (kind, key, payload, state, last_error) values ('photo', 'k', '{}', 'failed', 'Gone')`,
    );
    await backend.sql(
      `insert into unknown_questions (question, user_context) values ('Why?', 'chat'), ('why', 'chat')`,
    );
    await backend.sql(
      `insert into artists (name, discipline, bio, status) values ('A', 'd', 'b', 'pending'), ('B', 'd', 'b', 'declined')`,
    );
    await backend.sql(
      `insert into submissions (kind, name, email, role, brand, title) values ('space', 'A', 'a@example.com', 'Owner', 'lofts', 't')`,
    );
    await backend.sql(`insert into applications (status, brand, answers)
      select status, 'lofts', '{"email": "a", "firstName": "A", "lastName": "B", "buildingAddress": "c"}'
      from unnest(array['submitted', 'awaiting_payment']) as status`);
    await backend.sql(
      `insert into import_runs (source_name, origin, state, finished_at) values ('sheet', 'sync', 'failed', now())`,
    );

    expect(await resultOf(admin.database.rpc('count_tasks', { stale_days: 45 }))).toEqual({
      overdue: 0,
      leads: 1,
      applications: 1,
      refunds: 0,
      rents: 0,
      disputes: 0,
      submissions: 1,
      reports: 1,
      reviews: 0,
      sources: 1,
      jobs: 1,
      stale: 2,
      artists: 1,
      reviews: 0,
      clashes: 0,
      wanted: 0,
      questions: 1,
    });
  });
});
