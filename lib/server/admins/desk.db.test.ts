import { randomUUID } from 'node:crypto';
import { newYorkDate } from '#lib/domain/calendar';
import { decideReply } from '#lib/domain/chat/decide-reply';
import { PARAPHRASES, UNANSWERED } from '#lib/domain/chat/fixtures/questions';
import { matchFaq } from '#lib/domain/chat/match-faq';
import { createAccount, passwordWorks } from '#lib/gateways/supabase/accounts';
import { authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { readSearchReport, readVisitorsOnline } from '#lib/server/analytics/queries';
import { tryMessage } from '#lib/server/chat/answer-message';
import { attachQuestion, deleteFaq, dismissQuestions, saveFaq, switchFaq } from '#lib/server/chat/edit-faqs';
import { readAllFaqs, readUnknownQuestions } from '#lib/server/chat/queries';
import { readJobCounts, readTroubledJobs } from '#lib/server/jobs/queries';
import { retryJobs } from '#lib/server/jobs/retry-jobs';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { readSettingsSection, saveSettings } from '#lib/server/site/edit-settings';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { findListingProblems } from '#lib/server/testing/find-listing-problems';
import { runCheck } from '#lib/server/testing/live-checks';
import { freePort } from '../../../e2e/support/loopback';
import { embeddedBackend, importCsv, PASSWORD, signedIn } from '../../../supabase/tests/backend';
import { addAdmin, listAdmins } from './accounts';
import { adminOf } from './current-admin';
import { dismissAdmin, inviteAdmin, readAccounts } from './manage-admins';
import { changePassword, resetPassword } from './passwords';
import { recordChange } from './record-change';
import { mailResetLink } from './reset-links';
import { searchChanges } from './search-changes';
import { countPasswordTry, forgetPasswordTries } from './throttle';

const CONFLICT = { status: 409, field: 'version' };
const backend = embeddedBackend();
let admin, tenant;

const from = (address) => new Headers({ 'x-forwarded-for': address });
const twice = (password) => ({ password, repeated: password });

async function personOf(email) {
  const database = await signedIn(email);
  return (await adminOf(database)) ?? { email, database };
}

async function newAdmin(email) {
  await addAdmin(email, PASSWORD);
  return personOf(email);
}

beforeAll(async () => {
  admin = await newAdmin('admin@example.com');
  await createAccount('tenant@example.com', PASSWORD);
  tenant = await personOf('tenant@example.com');
  await importCsv(`Address,Area,Rent,Size,Status,Latitude,Longitude,Image URL
1 Fine St,DUMBO,3000,700,Available,40.7033,-73.9881,
2 Cheap St,DUMBO,200,5000,Available,40.7033,-73.9881,
3 Far St,DUMBO,4000,1000,Coming Soon,40.85,-73.9,https://example.com/gone.jpg
4 Vague St,SoHo,TBD,,Available,,,
5 Unread St,SoHo,3000,700,???,40.7233,-74.003,
6 Leased St,SoHo,TBD,,Leased,,,`);
});

describe('reset links', () => {
  const outboxOf = async (email, ...how) =>
    (await readOutbox(...how)).entries.filter(({ mail }) => mail.to.address === email);
  const tokensOf = async (email) =>
    (await outboxOf(email, serviceClient(), 1, { showsConfidential: true })).map(
      ({ mail }) => /\/reset-password\?token_hash=(\w+)/.exec(mail.text)[1],
    );

  test('work once, survive a typing slip, and sign out other devices', async () => {
    const earlier = await newAdmin('forgetful@example.com');
    await mailResetLink(earlier.email);
    const [token_hash] = await tokensOf(earlier.email);
    const reset = (fields, database = authClient()) => resetPassword(database, { token_hash, ...fields }, from('a'));

    await expect(reset({ password: 'a-new-password', repeated: 'another' })).rejects.toThrow('not the same');
    await expect(reset(twice('short'))).rejects.toThrow('at least 8');
    const database = authClient();
    await reset(twice('a-new-password'), database);
    expect((await adminOf(database)).email).toBe(earlier.email);
    expect(await adminOf(earlier.database)).toBeNull();
    await expect(reset(twice('a-third-password'))).rejects.toThrow('expired or was used');
    expect(await passwordWorks(earlier.email, 'a-new-password')).toBe(true);
  });

  test('cannot be read by another admin, and expire after an hour', async () => {
    const { email } = await newAdmin('private@example.com');
    await mailResetLink(email);
    const [token_hash] = await tokensOf(email);
    const seen = [await outboxOf(email, admin.database, 1), (await admin.database.from('jobs').select()).data];
    expect(seen[0]).toHaveLength(1);
    expect(JSON.stringify(seen)).not.toContain(token_hash);

    await backend.sql(`update auth.users set recovery_sent_at = now() - interval '61 minutes' where email = $1`, [
      email,
    ]);
    await backend.sql(`update password_resets set requested_at = now() - interval '61 minutes'`);
    expect(await tokensOf(email)).toEqual([]);
    await expect(resetPassword(authClient(), { token_hash, ...twice('too-late-now') }, from('b'))).rejects.toThrow(
      'expired',
    );
  });

  test('go to admins only, and die with the role', async () => {
    await mailResetLink('tenant@example.com');
    expect(await tokensOf('tenant@example.com')).toEqual([]);
    const { email } = await newAdmin('leaver@example.com');
    await mailResetLink(email);
    const [token_hash] = await tokensOf(email);
    await dismissAdmin(admin, { email });
    await expect(resetPassword(authClient(), { token_hash, ...twice('too-late-now') }, from('c'))).rejects.toThrow(
      'expired',
    );
    expect(await passwordWorks(email, PASSWORD)).toBe(true);
  });
});

describe('accounts', () => {
  test('adding someone who has an account leaves their password alone', async () => {
    await createAccount('returning@example.com', PASSWORD);
    const { done } = await inviteAdmin({ email: ' Returning@example.com', password: 'taken-over-now' });
    expect(done).toContain('keep its password');
    expect(await passwordWorks('returning@example.com', 'taken-over-now')).toBe(false);
    expect((await personOf('returning@example.com')).id).toBeDefined();
    await expect(inviteAdmin({ email: admin.email, password: 'taken-over-now' })).rejects.toThrow('an admin already');
  });

  test('with no mail server, a new admin needs a first password, which is not recorded', async () => {
    await expect(inviteAdmin({ email: 'new@example.com', password: '' })).rejects.toMatchObject({ field: 'password' });
    expect((await inviteAdmin({ email: 'new@example.com', password: PASSWORD })).done).not.toContain(PASSWORD);
    expect(await passwordWorks('new@example.com', PASSWORD)).toBe(true);
  });

  test('changing a password takes the current one', async () => {
    const self = await newAdmin('careful@example.com');
    const change = (current) => changePassword(self, { current, ...twice('a-new-password') }, from('d'));
    await expect(change('a-guess')).rejects.toMatchObject({ field: 'current' });
    await change(PASSWORD);
    expect(await passwordWorks(self.email, 'a-new-password')).toBe(true);
    expect(await adminOf(self.database)).not.toBeNull();
  });

  test('tries are limited by account across addresses and by address across accounts, until one succeeds', async () => {
    for (let n = 0; n < 10; n++) await countPasswordTry(from(`10.0.0.${n}`), 'target@example.com');
    await expect(countPasswordTry(from('10.0.1.1'), 'target@example.com')).rejects.toThrow(
      'reset the password by mail',
    );
    await forgetPasswordTries(from('10.0.1.1'), 'target@example.com');
    await countPasswordTry(from('10.0.1.1'), 'target@example.com');

    for (let n = 0; n < 20; n++) await countPasswordTry(from('10.0.2.1'), `${n}@example.com`);
    await expect(countPasswordTry(from('10.0.2.1'), 'other@example.com')).rejects.toMatchObject({ status: 429 });
  });

  test('two admins who remove each other at once leave one, and the other is out at once', async () => {
    for (const email of await listAdmins()) if (email !== admin.email) await dismissAdmin(admin, { email });
    await expect(dismissAdmin(admin, admin)).rejects.toThrow('cannot remove yourself');
    const rival = await newAdmin('rival@example.com');
    await Promise.allSettled([dismissAdmin(admin, rival), dismissAdmin(rival, admin)]);
    const left = (await Promise.all([admin, rival].map(({ database }) => adminOf(database)))).filter(Boolean);
    expect(left).toHaveLength(1);
    expect((await readAccounts(left[0])).accounts.map(({ email }) => email)).toEqual([left[0].email]);
    await addAdmin(admin.email, PASSWORD);
  });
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
    filters: { neighborhood: 'dumbo' },
    typed: 'dumbo',
    visits: 2,
    opened: 1,
    results: 4,
  });
  expect(report.empty).toMatchObject([{ filters: { neighborhood: 'bushwick' }, unanswered: 1 }]);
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

describe('the chatbot FAQ', () => {
  const waiting = async () => (await readUnknownQuestions(admin.database, '', 1)).rows;
  const stored = async (question) => (await readAllFaqs(admin.database)).find((faq) => faq.question === question);
  const ask = (...questions) =>
    backend.sql(`insert into unknown_questions (question, user_context) select unnest($1::text[]), 'chat'`, [
      questions,
    ]);
  const faq = { question: 'Is there a rooftop apiary?', answer: 'At two buildings.', is_active: 'on' };

  test('starts with answers that each wording reaches, and that take nothing from each other', async () => {
    const faqs = await readAllFaqs(admin.database);
    const missed = faqs.flatMap(({ question, phrasings, answer }) =>
      [question, ...phrasings].filter((text) => decideReply(text, faqs).text !== answer),
    );
    const taken = Object.entries(PARAPHRASES).flatMap(([question, texts]) =>
      texts.filter((text) => matchFaq(text, faqs)?.question !== question),
    );
    const worded = faqs.flatMap(({ phrasings }) => phrasings);
    const guessed = UNANSWERED.filter((text) => !worded.includes(text) && matchFaq(text, faqs));
    expect({ missed, taken, guessed }).toEqual({ missed: [], taken: [], guessed: [] });
    expect((await tryMessage('can I book a viewing')).answer.text).toContain('Request a tour');
    expect((await tryMessage('how do I get alerts')).answer.text).toContain('Save as alert');
  });

  test('turns every asking of an unknown question into one answer, and trying records nothing', async () => {
    expect((await tryMessage(faq.question)).kind).toBe('unknown');
    expect(await waiting()).toEqual([]);
    await ask(faq.question, 'is there a rooftop apiary', 'Got bees?', 'zzz zzz zzz');
    const [asked] = await waiting();
    expect(asked.times).toBe(2);
    await saveFaq(admin, { ...faq, settles: asked.id });
    expect(await tryMessage(faq.question)).toMatchObject({
      answer: { text: faq.answer },
      faq: { question: faq.question },
    });

    const [bees] = (await readUnknownQuestions(admin.database, 'BEES', 1)).rows;
    await attachQuestion(admin, { id: (await stored(faq.question)).id, settles: bees.id });
    expect((await tryMessage('Got bees?')).answer.text).toBe(faq.answer);
    expect((await dismissQuestions(admin, { ids: (await waiting())[0].id })).done).toBe(
      'Dismissed 1 unanswered question.',
    );
    expect(await waiting()).toEqual([]);
  });

  test('refuses a second copy, and any change made from an older version', async () => {
    await expect(saveFaq(admin, faq)).rejects.toMatchObject({ field: 'question' });
    const { id, version } = await stored(faq.question);
    await switchFaq(admin, { id, version });
    expect((await tryMessage(faq.question)).kind).toBe('unknown');
    for (const change of [saveFaq, switchFaq, deleteFaq])
      await expect(change(admin, { ...faq, id, version })).rejects.toMatchObject(CONFLICT);
    await deleteFaq(admin, { id, version: version + 1 });
    expect(await stored(faq.question)).toBeUndefined();
  });

  test('warns of a question that the chatbot reads as a search', async () => {
    expect((await saveFaq(admin, { ...faq, question: 'Office in SoHo under $5,000' })).done).toContain(
      'replies differently',
    );
  });
});

describe('settings', () => {
  const form = async (section, fields) => ({
    section,
    ...(await readSettingsSection(admin.database, section)),
    ...fields,
  });

  test('conflict with any change to the same section, from the browser or the command line', async () => {
    const first = await form('features', { notepad_enabled: 'on', buildings_page_enabled: 'on' });
    await changeSetting('contact_phone', '(212) 555-0101');
    expect((await saveSettings(admin, first)).done).toBe('Settings saved: Chatbot off.');
    await expect(saveSettings(admin, { ...first, chatbot_enabled: 'on' })).rejects.toMatchObject(CONFLICT);
    const second = await form('features');
    await changeSetting('chatbot_enabled', true);
    await expect(saveSettings(admin, second)).rejects.toMatchObject(CONFLICT);
    expect(await readSiteSettings()).toMatchObject({ chatbot_enabled: true, notepad_enabled: true });
  });

  test('keep payments off without Stripe keys', async () => {
    const fields = await form('applications', { payments_enabled: 'on', application_retention_days: '30' });
    await expect(saveSettings(admin, fields)).rejects.toMatchObject({ field: 'payments_enabled' });
  });
});

test('changes are found by every word and by admin, newest first, with wildcards as text', async () => {
  await recordChange({ email: 'ann@example.com' }, 'Cut the rent by 10% at 1 Fine St.');
  await recordChange({ email: 'bo@example.com' }, 'Raised the rent by 100 at 1 Fine St.');
  const who = async (words) => (await searchChanges(admin.database, words, 1)).rows.map((row) => row.admin_email);
  expect(await who('FINE rent')).toEqual(['bo@example.com', 'ann@example.com']);
  expect(await who('10%')).toEqual(['ann@example.com']);
  expect(await who('bo@ rent')).toEqual(['bo@example.com']);
  expect(await who('\\')).toEqual([]);
  expect(await searchChanges(admin.database, 'rent', 2)).toMatchObject({ total: 2, rows: [] });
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

  test('the outbox outlasts a mail that cannot be written', async () => {
    await backend.sql(`insert into jobs (kind, key, payload) values ('mail', 'odd', '{"template": "odd"}')`);
    expect((await readOutbox(admin.database, 1)).unwritten[0].problem).toContain('no mail template named odd');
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

test('a signed-in non-admin can change nothing through the database', async () => {
  const calls = [
    () => saveFaq(tenant, { question: 'Why?', answer: 'So.' }),
    () => deleteFaq(tenant, { id: randomUUID(), version: 1 }),
    () => dismissQuestions(tenant, { ids: randomUUID() }),
    () => saveSettings(tenant, { section: 'features', version: 0 }),
    () => retryJobs(tenant, { kind: 'mail' }),
    () => searchChanges(tenant.database, '', 1),
  ];
  for (const call of calls) await expect(call()).rejects.toMatchObject({ status: 403 });
  expect((await readAccounts(tenant)).accounts).toEqual([]);
});
