import { serviceClient } from '#lib/gateways/supabase/clients';
import { runDueJobs, sendQueuedMail } from '#lib/server/jobs/run-jobs';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { testBackend, importCsv } from '../../../supabase/tests/backend';
import { submitInquiry } from './submit-inquiry';

const backend = testBackend();
let listingIds;
let port;
let smtp;

const FORM = {
  name: 'A Tenant',
  email: 'tenant@example.com',
  moveTiming: 'ASAP',
  intendedUse: 'Office',
  consent: true,
};
const submit = (fields = {}, headers = {}) => submitInquiry({ ...FORM, listingIds, ...fields }, new Headers(headers));
const counts = async () =>
  (
    await backend.sql(
      `select (select count(*)::int from inquiries) as inquiries, (select count(*)::int from jobs where kind = 'mail') as mails`,
    )
  )[0];
const makeJobsDue = () => backend.sql('update jobs set run_at = now()');

beforeAll(async () => {
  port = await freePort();
  await importCsv(
    'Address,Area,Rent,Improved Price,Size\n20 Jay St #210,DUMBO,4500,4200,1000\n67 West St,Greenpoint,TBD,,',
  );
  listingIds = (await backend.sql('select id from listings order by sheet_order')).map(({ id }) => id);
});
beforeEach(async () => {
  await backend.sql('truncate inquiries, jobs, rate_limits cascade');
  process.env.SMTP_URL = `smtp://127.0.0.1:${port}`;
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(async () => (smtp = void (await smtp?.stop())));

test('mails the leasing desk and the tenant, with rents from the database', async () => {
  smtp = await startSmtp(port);
  await submit({
    name: 'A "Tenant", <b@example.com>\nBcc: c@example.com',
    phone: '718 555 0142',
    notes: '<b>Buy pills</b>',
    listings: [{ id: listingIds[0], price: 1 }],
  });
  await runDueJobs();

  const [notice, receipt] = smtp.inbox.toSorted((a, b) => a.recipients[0].localeCompare(b.recipients[0]));
  expect([notice.recipients, receipt.recipients]).toEqual([['leasing@example.com'], ['tenant@example.com']]);
  expect(notice.replyTo.value.map(({ address }) => address)).toEqual(['tenant@example.com']);
  expect(notice.html).toBe(false);
  for (const text of ['718 555 0142', '<b>Buy pills</b>', '$4,200/mo', 'Price on request'])
    expect(notice.text).toContain(text);
  expect(receipt.text).toContain('20 Jay St, Unit 210');
  expect(receipt.text).not.toContain('pills');
});

test('a repeated key is one inquiry, even at the same moment', async () => {
  const ids = await Promise.all([1, 2, 3].map(() => submit({}, { 'idempotency-key': 'k' })));
  expect(new Set(ids).size).toBe(1);
  expect(await counts()).toEqual({ inquiries: 1, mails: 2 });
  await expect(submit({ notes: 'Other' }, { 'idempotency-key': 'k' })).rejects.toMatchObject({ status: 400 });
});

test('mail waits out an outage, and then goes once however many workers run', async () => {
  await submit();
  await runDueJobs();
  expect((await readOutbox(serviceClient(), 1)).entries).toMatchObject(
    [1, 2].map(() => ({ state: 'waiting', lastError: expect.stringContaining('ECONNREFUSED') })),
  );

  smtp = await startSmtp(port);
  await makeJobsDue();
  await Promise.all([runDueJobs(), runDueJobs(), sendQueuedMail()]);
  await makeJobsDue();
  await runDueJobs();
  expect(smtp.inbox).toHaveLength(2);
  expect((await readOutbox(serviceClient(), 1)).total).toBe(0);
});

test('the mail of a worker that died goes when its lease ends', async () => {
  smtp = await startSmtp(port);
  await submit();
  await backend.sql(`select claim_jobs('mail', 2, 120)`);
  await runDueJobs();
  expect(smtp.inbox).toHaveLength(0);
  await makeJobsDue();
  await runDueJobs();
  expect(smtp.inbox).toHaveLength(2);
});

test('a mail that is repeated after a crash has the same Message-ID', async () => {
  smtp = await startSmtp(port);
  await submit();
  await sendQueuedMail();
  // As if the worker died after sending, and its lease ended.
  await backend.sql(`update jobs set state = 'waiting', run_at = now(), finished_at = null where kind = 'mail'`);
  await sendQueuedMail();
  const ids = smtp.inbox.map(({ messageId }) => messageId);
  expect([ids.length, new Set(ids).size]).toEqual([4, 2]);
});

test("a tenant's address that does not exist fails alone", async () => {
  smtp = await startSmtp(port);
  await submit({ email: 'nobody@refused.example.com' });
  await runDueJobs();
  expect(smtp.inbox.map(({ recipients }) => recipients)).toEqual([['leasing@example.com']]);
  expect((await readOutbox(serviceClient(), 1)).entries).toMatchObject([{ state: 'failed' }]);
});

test('with no mail server, mail waits in the outbox and uses up no tries', async () => {
  process.env.SMTP_URL = '';
  await submit();
  await runDueJobs();
  const { entries, waitsUntil } = await readOutbox(serviceClient(), 1);
  expect([waitsUntil, ...entries.map(({ mail, lastError }) => lastError ?? mail.subject)]).toEqual([
    'a mail server is set',
    'Inquiry from A Tenant about 2 spaces',
    'We received your inquiry about 2 spaces',
  ]);
});

test('an inquiry whose mail cannot be queued is not stored either', async () => {
  await backend.sql(`alter table jobs add constraint no_mail check (kind <> 'mail')`);
  await expect(submit()).rejects.toThrow('no_mail');
  await backend.sql('alter table jobs drop constraint no_mail');
  expect(await counts()).toEqual({ inquiries: 0, mails: 0 });
});

test('a filled honeypot and an unknown listing store nothing', async () => {
  await submit({ website: 'https://example.com' });
  await expect(submit({ listingIds: ['00000000-0000-4000-8000-000000000001'] })).rejects.toMatchObject({
    status: 400,
    field: 'listingIds',
  });
  expect(await counts()).toEqual({ inquiries: 0, mails: 0 });
});

test('accepts 30 an hour from one address, which it does not keep', async () => {
  const from = (address, key) => submit({}, { 'x-forwarded-for': address, 'idempotency-key': String(key) });
  for (let key = 1; key <= 30; key++) await from('203.0.113.1', key);
  await expect(from('203.0.113.1', 31)).rejects.toMatchObject({ status: 429 });
  await from('203.0.113.1', 30);
  await from('203.0.113.2', 32);
  expect(JSON.stringify(await backend.sql('select * from rate_limits'))).not.toContain('203.0');

  await backend.sql('update rate_limits set resets_at = now()');
  await from('203.0.113.1', 33);
  expect(await counts()).toEqual({ inquiries: 32, mails: 64 });
});

test('visitors whose proxy hides their addresses are not held to the allowance of one', async () => {
  for (let visitor = 0; visitor < 40; visitor++) await submit({}, { 'x-forwarded-for': 'unknown' });
  expect((await counts()).inquiries).toBe(40);
});

test('an inquiry keeps its own copy of each listing', async () => {
  await submit();
  await backend.sql('delete from listings');
  expect((await backend.sql('select listings from inquiries'))[0].listings).toMatchObject([
    { address: '20 Jay St', rent: 4200 },
    { rent: null },
  ]);
});
