import { randomUUID } from 'node:crypto';
import { newYorkDate } from '#lib/domain/calendar';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { readSearchReport, readVisitorsOnline } from '#lib/server/analytics/queries';
import { readJobCounts, readTroubledJobs } from '#lib/server/jobs/queries';
import { dismissJobs, retryJobs } from '#lib/server/jobs/failed-jobs';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { freePort } from '../../../e2e/support/loopback';
import { testBackend, importCsv, newAdmin, newStranger } from '../../../supabase/tests/backend';
import { findListingProblems } from './find-listing-problems';
import { runCheck } from './live-checks';

// The admin pages that report on a running site: search analytics, online, testing and the outbox.
const backend = testBackend();
let admin, tenant;

beforeAll(async () => {
  [admin, tenant] = [await newAdmin(), await newStranger()];
  await importCsv(`Address,Area,Rent,Size,Status,Latitude,Longitude,Image URL
1 Fine St,DUMBO,3000,700,Available,40.7033,-73.9881,
2 Cheap St,DUMBO,200,5000,Available,40.7033,-73.9881,
3 Far St,DUMBO,4000,1000,Coming Soon,40.85,-73.9,https://example.com/gone.jpg
4 Vague St,SoHo,TBD,,Available,,,
5 Unread St,SoHo,3000,700,???,40.7233,-74.003,
6 Leased St,SoHo,TBD,,Leased,,,`);
});

test('search analytics count visits within New York days, against spaces on the market', async () => {
  const [one, two] = [randomUUID(), randomUUID()];
  const search = (session_id, searched_at, filters, results_count, more) => ({
    ...{ session_id, searched_at, results_count, filters_applied: filters, search_duration_ms: 1 },
    ...{ search_query: null, size_range_min: filters.minSize, size_range_max: filters.maxSize, ...more },
    neighborhood_searched: filters.neighborhood,
  });
  const rows = [
    search(one, '2026-03-01T05:00Z', { neighborhood: 'dumbo' }, 3, { search_query: 'Dumbo ' }),
    search(one, '2026-03-01T06:00Z', { neighborhood: 'dumbo' }, 3),
    search(two, '2026-03-03T04:59Z', { neighborhood: 'dumbo' }, 4, { user_clicked_properties: [one] }),
    search(two, '2026-03-02T12:00Z', { neighborhood: 'bushwick', maxSize: 1000 }, 0),
    search(two, '2026-03-02T12:00Z', {}, 5),
    search(one, '2026-03-01T04:59Z', { neighborhood: 'soho' }, 1),
    search(one, '2026-03-03T05:00Z', { neighborhood: 'soho' }, 1),
  ];
  for (const row of rows) await serviceClient().from('search_events').insert(row).throwOnError();

  const period = { from: '2026-03-01', to: '2026-03-02' };
  const report = await readSearchReport(admin.database, period);
  expect(report.totals).toEqual({ searches: 4, visits: 2, empty: 1, opened: 1 });
  expect(report.days).toEqual({ '2026-03-01': 2, '2026-03-02': 2 });
  expect(report.top[0]).toMatchObject({
    filters: { neighborhood: ['dumbo'] },
    typed: 'dumbo',
    visits: 2,
    opened: 1,
    results: 4,
  });
  expect(report.empty).toMatchObject([{ filters: { neighborhood: ['bushwick'] }, unanswered: 1 }]);
  const tallies = (list) => Object.fromEntries(list.map(({ key, visits, spaces }) => [key, [visits, spaces]]));
  expect(tallies(report.neighborhoods)).toEqual({ dumbo: [2, 3], bushwick: [1, 0], soho: [0, 1] });
  expect(tallies(report.sizes)).toEqual({ 1: [1, 1], 2: [0, 1], 4: [0, 1] });
  expect((await readSearchReport(tenant.database, period)).totals.searches).toBe(0);
  expect(
    (await readSearchReport(admin.database, { from: period.to, to: newYorkDate(new Date()) })).totals.searches,
  ).toBe(3);
});

test('visitors online are those seen in the last 30 seconds, with a listing named by its address', async () => {
  await backend.sql(`
    insert into presence select gen_random_uuid(), '/listings/' || slug, now() - make_interval(secs => age)
    from listings, unnest(array[0, 1, 45]) as age where address = '1 Fine St'`);
  expect(await readVisitorsOnline(admin.database)).toMatchObject({
    total: 2,
    pages: [{ listing: '1 Fine St', visitors: 2 }],
  });
});

describe('testing', () => {
  test('finds what is missing or unlikely in listings on the market', async () => {
    await backend.sql(`update jobs set state = 'failed', attempts = 8, last_error = 'Not found' where kind = 'photo'`);
    const { checked, counts, shown } = await findListingProblems(admin.database, null, 1);
    expect({ checked, shown, noPhoto: counts['no-photo'] }).toEqual({ checked: 5, shown: 'hidden', noPhoto: 4 });
    const expected = {
      hidden: '5 Unread St',
      'odd-rent': '2 Cheap St',
      'odd-position': '3 Far St',
      'failed-photo': '3 Far St',
      'no-rent': '4 Vague St',
      'no-size': '4 Vague St',
      'no-position': '4 Vague St',
    };
    for (const [problem, address] of Object.entries(expected))
      expect((await findListingProblems(admin.database, problem, 1)).rows).toMatchObject([{ address }]);
  });

  test('retries a job that was given up, but not one that may be running', async () => {
    const [{ id }] = (await readTroubledJobs(admin.database, 1)).rows;
    await retryJobs(admin, { kind: 'photo' });
    expect(await readJobCounts(admin.database)).toContainEqual(
      expect.objectContaining({ kind: 'photo', retrying: 1, failed: 0 }),
    );
    const { data } = await serviceClient().rpc('claim_jobs', { job_kind: 'photo', batch_size: 1, lease_seconds: 120 });
    expect(data).toMatchObject([{ id, attempts: 1 }]);
    await expect(retryJobs(admin, { kind: 'photo', id })).rejects.toThrow('within two minutes');
  });

  test('a dismissed job leaves the dashboard and the lists, and is retried only by name', async () => {
    const [{ id }] = (await readTroubledJobs(admin.database, 1)).rows;
    const troubles = async () => [
      (await admin.database.rpc('count_tasks', { stale_days: 45 })).data.jobs,
      (await readTroubledJobs(admin.database, 1)).rows.length,
      (await readJobCounts(admin.database)).reduce((sum, { failed, retrying }) => sum + failed + retrying, 0),
    ];
    await expect(dismissJobs(admin, { kind: 'photo', id })).rejects.toThrow('given up');
    await backend.sql(`update jobs set state = 'failed' where id = $1`, [id]);
    await dismissJobs(admin, { kind: 'photo' });
    expect(await troubles()).toEqual([0, 0, 0]);
    await expect(retryJobs(admin, { kind: 'photo' })).rejects.toThrow('Nothing to do');
    await retryJobs(admin, { kind: 'photo', id });
    expect(await troubles()).toEqual([1, 1, 1]);
  });

  test('the outbox outlasts a mail that cannot be written', async () => {
    await backend.sql(`insert into jobs (kind, key, payload) values ('mail', 'odd', '{"template": "odd"}')`);
    expect((await readOutbox(admin.database, 1)).unwritten[0].problem).toContain('no mail template named odd');
  });

  test('the outbox counts only mail that is still wanted, and a failed one names its recipient', async () => {
    const counted = async () => (await readOutbox(admin.database, 1)).total;
    const before = await counted();
    await backend.sql(`insert into jobs (kind, key, payload, state, last_error) values
      ('mail', 'expired', jsonb_build_object('template', 'password-reset', 'resetId', gen_random_uuid()), 'waiting', null),
      ('mail', 'refused', '{"template": "trial-alert", "email": "gone@example.com", "query": ""}', 'failed', 'No such user')`);
    expect(await counted()).toBe(before + 1);
    const [{ id, recipient }] = (await readTroubledJobs(admin.database, 1)).rows;
    expect(recipient).toBe('gone@example.com');
    await dismissJobs(admin, { kind: 'mail', id });
    expect(await counted()).toBe(before);
    expect(await readJobCounts(admin.database)).toContainEqual(
      expect.objectContaining({ kind: 'mail', waiting: before, retrying: 0 }),
    );
  });

  test('the outbox keeps a contact’s private links from admins', async () => {
    await backend.sql(`update sources set asks_contacts = true`);
    await backend.sql(`
      insert into listing_contacts (listing_id, email) select id, 'owner@example.com' from listings where address = '1 Fine St'
      on conflict (listing_id) do update set email = excluded.email`);
    await serviceClient().rpc('ask_contacts').throwOnError();
    const mailOf = async (...how) =>
      (await readOutbox(...how)).entries.find(({ mail }) => mail.to.address === 'owner@example.com').mail;
    const shown = await mailOf(admin.database, 1);
    expect(shown.text).toContain('1 Fine St');
    expect(JSON.stringify(shown)).not.toContain('token=');
    expect((await mailOf(serviceClient(), 1, { showsConfidential: true })).text).toContain('/your-spaces?token=');
  });

  test('each check says working, not set up, or the cause', async () => {
    const check = (name) => runCheck(name, admin.database);
    for (const name of ['database', 'storage']) expect((await check(name)).state).toBe('working');
    for (const name of ['mail', 'stripe', 'sheets', 'model']) expect((await check(name)).state).toBe('not-set-up');

    const closed = `127.0.0.1:${await freePort()}`;
    process.env.SMTP_URL = `smtp://user:a-secret@${closed}`;
    expect(await check('mail')).toEqual({ state: 'failing', message: `connect ECONNREFUSED ${closed}` });
    await backend.sql('update sources set url = $1', [`http://${closed}/sheet.csv`]);
    expect(await check('sheets')).toEqual({ state: 'failing', message: expect.stringMatching(/^sheet: \w/) });
  });
});

test('a signed-in non-admin cannot retry or dismiss a job', async () => {
  await expect(dismissJobs(tenant, { kind: 'mail' })).rejects.toMatchObject({ status: 403 });
  await expect(retryJobs(tenant, { kind: 'mail' })).rejects.toMatchObject({ status: 403 });
});
