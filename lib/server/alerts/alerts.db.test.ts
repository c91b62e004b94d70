import { REQUEST_LIMITS, MAX_ALERTS, SPACES_IN_A_MAIL } from '#lib/domain/alerts/subscription';
import { readSearch } from '#lib/domain/search/read-search';
import { withDefaults } from '#lib/domain/site/site-settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { runDueJobs, sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { composeMail } from '#lib/server/mail/compose-mail';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { understand } from '#lib/server/search/queries';
import { searchListings } from '#lib/server/search/search-listings';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';
import { exportSubscribers, listSubscribers } from './admin-queries';
import { compileBulletins, queueDueBulletins } from './bulletin-job';
import { subscriberToManage } from './links';
import { changeAlerts, confirmAlert, unsubscribe } from './manage-alerts';
import { findSubscriber } from './queries';
import { requestAlert, requestManageLink } from './request-alert';
import { trialAlert } from './trial-alert';

const backend = testBackend();
const READER = 'reader@example.com';
let smtp;
let port;

beforeAll(async () => (smtp = await startSmtp((port = await freePort()))));
afterAll(() => smtp.stop());
beforeEach(async () => {
  await emptyCatalogue(backend);
  await backend.sql('truncate subscribers, rate_limits, admin_settings cascade');
  Object.assign(process.env, { SMTP_URL: `smtp://127.0.0.1:${port}`, SITE_URL: '' });
  smtp.inbox.length = 0;
});

const space = (unit, rent = 4000, { area = 'DUMBO', status = 'Available', size = 1000 } = {}) =>
  `id-${unit},${area === 'DUMBO' ? '20 Jay St' : '99 Spring St'},${unit},${area},${rent},${size},${status}`;
const list = (...rows) =>
  importCsv(['ID,Address,Unit,Area,Rent,Size,Status', space('Z', 9000, { area: 'SoHo' }), ...rows].join('\n'), {
    confirm: true,
  });

const sent = async () => (await sendQueuedMail(), smtp.inbox.splice(0));
const compile = async () => (await queueDueBulletins(new Date()), compileBulletins());
const news = async () => (await compile(), sent());
const subjects = async () => (await news()).map(({ subject }) => subject);
const unitsIn = ({ text }) => [...text.matchAll(/, Unit (\w+),/g)].map(([, unit]) => unit).sort();
const tokenIn = (text, page) => new RegExp(`/subscribers/${page}\\?token=(\\S+)`).exec(text)[1];
const ask = (search, email = READER, visitor = '203.0.113.1') =>
  requestAlert({ email, search }, new Headers({ 'x-forwarded-for': visitor }));
const count = async (table) => (await backend.sql(`select count(*)::int from ${table}`))[0].count;
const nextWeek = () => backend.sql(`update alerts set checked_at = checked_at - interval '7 days'`);

/**
 * Signs up and confirms, and gives the token of the subscriber's page. With no search it is the digest. The link is
 * read from the queue, since the mail server takes a fifth of a second over each mail.
 */
async function subscribe(search, email = READER) {
  await ask(search, email);
  const [job] = await backend.sql(
    `delete from jobs where key like 'confirm-alert:%' and state = 'waiting' returning *`,
  );
  const mail = await composeMail(job, withDefaults({}));
  return tokenIn(await confirmAlert(tokenIn(mail.text, 'confirm')), 'manage');
}

describe('signing up', () => {
  test('sends no news until it is confirmed, and then none from before', async () => {
    await ask('neighborhood=dumbo');
    const [{ text }] = await sent();
    await list(space('A'));
    expect(await news()).toEqual([]);

    await list(space('A'), space('B'));
    await confirmAlert(tokenIn(text, 'confirm'));
    expect(await news()).toEqual([]);
    await list(space('A', 4000, { size: 1100 }), space('B'), space('C'));
    expect((await news()).map(unitsIn)).toEqual([['C']]);
  });

  test('the outbox shows the link to confirm only on a site that is being tried without a mail server', async () => {
    await ask('neighborhood=dumbo');
    const showsLink = async (settings) => {
      Object.assign(process.env, settings);
      return (await readOutbox(serviceClient(), 1)).entries[0].mail.text.includes('?token=');
    };
    expect(await showsLink({})).toBe(false);
    expect(await showsLink({ SMTP_URL: '' })).toBe(true);
    expect(await showsLink({ SITE_URL: 'https://lofts.example' })).toBe(false);
  });

  test('repeats no typed words to an address that has not agreed', async () => {
    await ask('q=cheap pills at pills.example&borough=queens');
    const [{ text }] = await sent();
    expect(text).toContain('Queens');
    expect(text).not.toContain('pills');
  });

  test('answers alike for a stranger and a subscriber, who gets a link instead of a second alert', async () => {
    await subscribe('amenities=kitchen,showers&sort=newest');
    const answers = [
      await ask('amenities=showers,kitchen', ' Reader@Example.com '),
      await requestManageLink({ email: READER }, new Headers()),
      await requestManageLink({ email: 'stranger@example.com' }, new Headers()),
    ];
    expect(new Set(answers).size).toBe(1);
    expect((await sent()).map(({ recipients, subject }) => [...recipients, subject])).toEqual(
      [1, 2].map(() => [READER, 'The link to your alerts']),
    );
    expect(await count('alerts')).toBe(1);
  });

  test('stops mailing an inbox that does not answer, however it is spelled and whoever asks', async () => {
    const spellings = ['ab@gmail.com', 'a.b@gmail.com', 'ab+1@gmail.com', 'AB+2@googlemail.com', 'ab+3@gmail.com'];
    const flood = async () => {
      for (const [index, email] of spellings.entries()) await ask(`minSize=${index}`, email, `203.0.113.${index}`);
      await backend.sql(`update rate_limits set resets_at = now() where scope <> 'inbox-month'`);
      return (await sent()).length;
    };
    expect([await flood(), await flood(), await flood(), await flood(), await flood()]).toEqual([3, 3, 3, 1, 0]);
  });

  test('lets someone who answers save alerts up to the limit, and keeps one more until there is room', async () => {
    let token;
    for (let size = 1; size <= MAX_ALERTS; size++) token = await subscribe(`minSize=${size}`);
    await expect(subscribe('minSize=999')).rejects.toThrow('Remove one first');

    const { alerts } = await findSubscriber(subscriberToManage(token));
    await changeAlerts(token, { change: 'remove', alertId: alerts[0].id });
    await changeAlerts(token, { change: 'confirm', alertId: alerts.at(-1).id });
    expect(await count('alerts where confirmed_at is not null')).toBe(MAX_ALERTS);
  });

  test('limits one visitor, and stores nothing for a robot or for bad input', async () => {
    await requestAlert({ email: READER, website: 'x' }, new Headers());
    await expect(ask('', 'a@example.com, b@example.com')).rejects.toMatchObject({ field: 'email' });
    await expect(ask('maxPrice=lots')).rejects.toThrow('maxPrice must be a whole number');
    expect(await count('subscribers')).toBe(0);

    for (let index = 0; index < REQUEST_LIMITS.visitorHour; index++) await ask(`minSize=${index}`);
    await expect(ask('')).rejects.toMatchObject({ status: 429 });
    expect(await count('alerts')).toBe(MAX_ALERTS);
  });

  test('forgets a request that was never confirmed', async () => {
    await subscribe();
    await ask('', 'other@example.com');
    const [{ text }] = await sent();
    await backend.sql(`update alerts set requested_at = now() - interval '8 days'`);
    await backend.sql(`update jobs set finished_at = finished_at - interval '8 days'`);
    await compile();
    expect(await backend.sql('select email from subscribers')).toEqual([{ email: READER }]);
    await expect(confirmAlert(tokenIn(text, 'confirm'))).rejects.toThrow('expired');
  });
});

describe('alerts', () => {
  test.each([
    ['q=in dumbo under $5,000 over 900 sq ft', ['A']],
    ['q=20 Jay Street&minPrice=4500', ['B']],
    ['borough=manhattan&maxPrice=5000', ['D']],
    ['availability=leased', ['E']],
  ])('%s finds what the search finds', async (query, units) => {
    await subscribe(query);
    const leased = space('E', 100, { status: 'Leased', size: 20 });
    await list(
      space('A'),
      space('B', 6000),
      space('C', 3000, { size: 500 }),
      space('D', 4000, { area: 'SoHo' }),
      leased,
    );
    const { listings } = await searchListings(await understand(readSearch(new URLSearchParams(query)).search));
    expect([(await news()).map(unitsIn), listings.map(({ unit }) => unit)]).toEqual([[units], units]);
  });

  test('tell of a space once, through a re-import, a correction, a withdrawal and a lease that fell through', async () => {
    await subscribe('neighborhood=dumbo');
    await list(space('A'), space('L', 4000, { status: 'Leased' }));
    expect(await subjects()).toEqual(['1 new space: DUMBO']);
    for (const rows of [[space('A')], [space('A', 4000, { size: 900 })], [], [space('A')]]) {
      await list(...rows);
      expect(await news()).toEqual([]);
    }
    await list(space('A', 4000, { status: 'Leased' }));
    await list(space('A'), space('L'));
    expect((await news()).map(unitsIn)).toEqual([['L']]);
  });

  test('take a space that returns after half a year for a new vacancy', async () => {
    await subscribe('neighborhood=dumbo');
    await list(space('A'));
    await news();
    await list(space('A', 4000, { status: 'Leased' }));
    await backend.sql('update listing_events set occurred_on = occurred_on - 180');
    await list(space('A'));
    expect(await subjects()).toEqual(['1 new space: DUMBO']);
  });

  test('tell of each lower rent once, and of no rise', async () => {
    await list(space('A', 5000));
    await subscribe('neighborhood=dumbo');
    const told = [];
    for (const rent of [4500, 5000, 4500, 6000, 5000, 4200]) {
      await list(space('A', rent));
      told.push(...(await news()).map(({ text }) => /Price drop: (.*?) ·/.exec(text)[1]));
    }
    expect(told).toEqual(['$4,500/mo, was $5,000', '$4,200/mo, was $5,000']);
  });

  test('tell of a space that comes to match', async () => {
    await list(space('A', 6000), space('B', 'TBD'), space('C', 4000, { status: 'Coming Soon' }));
    await subscribe('neighborhood=dumbo&maxPrice=5000&minSize=1000&availability=available');
    await subscribe('neighborhood=dumbo', 'wide@example.com');
    await list(
      space('A', 6000),
      space('B', 'TBD'),
      space('C', 4000, { status: 'Coming Soon' }),
      space('D', 4000, { size: 100 }),
    );
    expect((await news()).map(({ recipients }) => recipients)).toEqual([['wide@example.com']]);

    await list(space('A', 4900), space('B'), space('C'), space('D'));
    const mails = Object.fromEntries((await news()).map((mail) => [mail.recipients[0], unitsIn(mail)]));
    expect(mails).toEqual({ [READER]: ['A', 'B', 'C', 'D'], 'wide@example.com': ['A'] });
  });

  test('that overlap make one mail, and the digest has only the rest', async () => {
    for (const search of ['neighborhood=dumbo', 'borough=brooklyn', 'maxPrice=4500', undefined])
      await subscribe(search);
    await list(space('A'), space('B', 3000, { area: 'SoHo' }));
    expect((await news()).map((mail) => [mail.subject, unitsIn(mail)])).toEqual([
      ['2 new spaces for your alerts', ['A', 'B']],
    ]);
    await nextWeek();
    expect((await news()).map((mail) => [mail.subject, unitsIn(mail)])).toEqual([
      ['1 new space in New York this week', ['Z']],
    ]);
    await nextWeek();
    expect(await news()).toEqual([]);
  });

  test('never tell of sample spaces', async () => {
    await subscribe('');
    await subscribe();
    await backend.sql(`insert into buildings (key, slug, address, is_sample) values ('k', 's', '1 Sample St', true)`);
    await backend.sql(`
      insert into listings (slug, building_id, address, type, status, monthly_rent, is_sample)
      select 's', id, address, 'loft', 'available', 3000, true from buildings`);
    await backend.sql('update listings set monthly_rent = 2000');
    await nextWeek();
    expect(await news()).toEqual([]);
  });

  test('keep to the pace that was chosen, and lose nothing by waiting', async () => {
    await changeAlerts(await subscribe('neighborhood=dumbo'), { change: 'pace', pace: 'daily' });
    await list(space('A'));
    expect(await news()).toHaveLength(1);
    for (const rows of [[space('B')], [space('B'), space('C')]]) {
      await list(space('A'), ...rows);
      expect(await news()).toEqual([]);
    }
    await backend.sql(`update bulletins set created_at = now() - interval '25 hours'`);
    expect((await news()).map(unitsIn)).toEqual([['B', 'C']]);
  });

  test('go once through an outage and two instances, without what has stopped being true', async () => {
    await list(space('A', 5000));
    await subscribe('neighborhood=dumbo');
    await list(space('A', 4000), space('B'), space('C'));
    process.env.SMTP_URL = `smtp://127.0.0.1:${await freePort()}`;
    const log = jest.spyOn(console, 'error').mockImplementation(() => {});
    await Promise.all([news(), news()]);
    log.mockRestore();

    process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
    await list(space('A', 5000), space('C'));
    await backend.sql(`update jobs set run_at = now() where kind = 'mail'`);
    await Promise.all([1, 2].map(() => runDueJobs({ withSchedules: true })));
    expect((await news()).map((mail) => [mail.subject, unitsIn(mail)])).toEqual([['1 new space: DUMBO', ['C']]]);
  });

  test('pause for an address that the mail server refuses for good, until its owner starts them again', async () => {
    const address = 'gone@refused.example.com';
    await subscribe('neighborhood=dumbo');
    await subscribe(undefined, address);
    const token = await subscribe('neighborhood=dumbo', address);
    const refusals = () => count(`jobs where state = 'failed'`);
    const log = jest.spyOn(console, 'error').mockImplementation(() => {});
    await list(space('A'));
    await news();
    expect(await findSubscriber(subscriberToManage(token))).toMatchObject({ isPaused: true });

    await list(space('A'), space('B'));
    await nextWeek();
    expect([(await news()).map(({ recipients }) => recipients), await refusals()]).toEqual([[[READER]], 1]);

    await changeAlerts(token, { change: 'resume' });
    await backend.sql(`update subscribers set email = 'back@example.com' where email = $1`, [address]);
    expect((await news()).map(unitsIn).sort()).toEqual([['B'], ['Z']]);
    log.mockRestore();
  });

  test('wait on a public site until it has a postal address, which they then carry', async () => {
    process.env.SITE_URL = 'https://lofts.example.com';
    await backend.sql(`select change_settings('{"leasing_email": "desk@lofts.test"}')`);
    await subscribe('neighborhood=dumbo', 'reader@tenant.test');
    await list(space('A'));
    const run = async () => (await runDueJobs({ withSchedules: true }), sent());
    expect(await run()).toEqual([]);

    await backend.sql(`select change_settings('{"postal_address": "PO Box 1, Brooklyn, NY 11201"}')`);
    const [{ text, headerLines }] = await run();
    expect(text).toMatch(/This is an advertisement[^]*PO Box 1, Brooklyn, NY 11201/);
    const headers = headerLines.map(({ line }) => line.replace(/\s+/g, ' '));
    expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    expect(headers).toContainEqual(
      `List-Unsubscribe: <https://lofts.example.com/api/unsubscribe?token=${tokenIn(text, 'unsubscribe')}>`,
    );
  });
});

describe('a large import', () => {
  test('of 1,500 spaces sends one short alert and one short digest', async () => {
    await subscribe('borough=brooklyn');
    await subscribe(undefined, 'weekly@example.com');
    await list(...Array.from({ length: 1499 }, (_, index) => space(index + 1)));
    const mails = await news();
    for (let week = 1; week <= 2; week++) mails.push(...(await nextWeek().then(news)));
    expect(mails.map((mail) => [mail.subject, unitsIn(mail).length, /And (.*) more/.exec(mail.text)[1]])).toEqual([
      ['1,499 new spaces: Brooklyn', SPACES_IN_A_MAIL, '1,487'],
      ['1,500 new spaces in New York this week', SPACES_IN_A_MAIL, '1,488'],
    ]);
  });

  test('reaches many subscribers in slices, never filling the queue, and each of them once', async () => {
    await backend.sql(`
      with people as (
        insert into subscribers (id, email, inbox_key, brand, confirmed_at)
        select gen_random_uuid(), n || '@example.com', n, 'lofts', now() from generate_series(1, 450) as n returning id
      )
      insert into alerts (subscriber_id, is_digest, query, filters, confirmed_at, checked_at, checked_round)
      select id, false, '', '{}', now(), now(), 0 from people`);
    await list();
    const queued = [];
    while (queued.at(-1) !== 0) {
      await Promise.all([compile(), compile()]);
      queued.push(
        (await backend.sql(`update jobs set state = 'done' where kind = 'mail' and state = 'waiting' returning id`))
          .length,
      );
    }
    expect(Math.max(...queued)).toBeLessThanOrEqual(200);
    expect([
      await count('bulletins'),
      await count('(select distinct subscriber_id from bulletins) as readers'),
    ]).toEqual([450, 450]);
  });
});

test('when news comes faster than it is sent, those who have waited longest go first', async () => {
  for (const email of ['a@example.com', 'b@example.com']) await subscribe('neighborhood=dumbo', email);
  const reached = [];
  for (const rows of [[space('A')], [space('A'), space('B')]]) {
    await list(...rows);
    await queueDueBulletins(new Date());
    await backend.sql(`select compile_bulletins(1, 200, '{"prompt": 6}', 12)`);
    reached.push(...(await sent()).flatMap(({ recipients }) => recipients));
  }
  expect(reached.sort()).toEqual(['a@example.com', 'b@example.com']);
});

describe('leaving', () => {
  test('stops mail that is already queued, and the link works again after another sign-up', async () => {
    await subscribe('');
    await list();
    const token = tokenIn((await news())[0].text, 'unsubscribe');
    await list(space('A'));
    await compile();
    await unsubscribe(token);
    await unsubscribe(token);
    expect(await news()).toEqual([]);

    await subscribe('');
    expect(await news()).toEqual([]);
    await unsubscribe(token);
    expect(await count('subscribers')).toBe(0);
  });

  test("a link does only its own job, and only to its own subscriber's alerts", async () => {
    const mine = await subscribe('');
    await ask('', 'other@example.com');
    const [{ id: alertId }] = await backend.sql('select id from alerts where confirmed_at is null');
    await changeAlerts(mine, { change: 'remove', alertId });
    await expect(changeAlerts(mine, { change: 'confirm', alertId })).rejects.toMatchObject({ status: 404 });
    await expect(unsubscribe(mine)).rejects.toThrow('not valid');
    await expect(confirmAlert(mine)).rejects.toThrow('expired');
    await expect(changeAlerts(`${mine}x`, { change: 'unsubscribe' })).rejects.toThrow('expired');
    expect([await count('alerts'), await count('alerts where confirmed_at is null')]).toEqual([2, 1]);
  });

  test('by removing the last alert forgets the address', async () => {
    const token = await subscribe('');
    await Promise.all([1, 2].map(() => changeAlerts(token, { change: 'start-digest' })));
    const { alerts } = await findSubscriber(subscriberToManage(token));
    expect(alerts.map(({ isDigest, confirmedAt }) => [isDigest, confirmedAt !== null])).toEqual([
      [true, true],
      [false, true],
    ]);
    for (const { id } of alerts) await changeAlerts(token, { change: 'remove', alertId: id });
    expect(await count('subscribers')).toBe(0);
  });
});

test('the digest falls due on Tuesday at 9 in New York, in winter and in summer', async () => {
  const moments = ['2027-01-05T13:59Z', '2027-01-05T14:00Z', '2027-03-16T13:00Z', '2027-03-15T02:00Z'];
  const rows = await backend.sql('select private.last_digest_time(unnest($1::timestamptz[])) as due', [moments]);
  expect(rows.map(({ due }) => new Date(due).toISOString().slice(0, 13))).toEqual([
    '2026-12-29T14',
    '2027-01-05T14',
    '2027-03-16T13',
    '2027-03-09T14',
  ]);
});

test('a trial alert goes to the admin, for words or for an address, and saves nothing', async () => {
  await list(space('A'), space('B', 6000));
  const admin = { email: 'admin@example.com' };
  expect((await trialAlert(admin, 'dumbo under $5,000')).done).toContain('DUMBO · Up to $5,000/mo (1 space)');
  const [mail] = await sent();
  expect([mail.recipients, unitsIn(mail)]).toEqual([[admin.email], ['A']]);

  await trialAlert(admin, 'http://localhost:3000/neighborhoods/astoria?minSize=500');
  expect((await sent())[0].subject).toBe('Trial alert: nothing matches Astoria · 500+ sq ft');
  expect(await count('subscribers')).toBe(0);
});

test('an admin searches subscribers by plain text, and exports only what was confirmed', async () => {
  await subscribe('neighborhood=dumbo', 'a_b@example.com');
  await subscribe(undefined, 'axb@example.com');
  await ask('borough=queens', 'a_b@example.com');
  await ask('', 'waiting@example.com');
  const admin = { database: serviceClient() };
  expect(await listSubscribers(admin, 'A_B', 'confirmed', 1)).toMatchObject({
    counts: { confirmed: 1, waiting: 0 },
    subscribers: [{ alerts: [{ filters: { neighborhood: ['dumbo'] } }, { confirmedAt: null }] }],
  });

  const rows = [];
  for await (const page of exportSubscribers(admin)) rows.push(...page);
  expect(rows.map(([email, , digest, alerts]) => [email, digest, alerts])).toEqual([
    ['email', 'weeklyDigest', 'alerts'],
    ['axb@example.com', 'yes', ''],
    ['a_b@example.com', 'no', 'DUMBO'],
  ]);
});

test('an export skips nobody when someone leaves between its batches', async () => {
  await backend.sql(`insert into subscribers (id, email, inbox_key, brand, confirmed_at, created_at)
    select gen_random_uuid(), n || '@example.com', n, 'lofts', now(), now() - n / 150 * interval '1001 microseconds'
    from generate_series(1, 1100) as n`);
  const emails = [];
  for await (const rows of exportSubscribers({ database: serviceClient() })) {
    emails.push(...rows.map(([email]) => email));
    await backend.sql('delete from subscribers where email = $1', [emails.at(-1)]);
  }
  expect([emails.length, new Set(emails).size]).toEqual([1101, 1101]);
});
