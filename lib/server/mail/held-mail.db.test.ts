import { serviceClient } from '#lib/gateways/supabase/clients';
import { mailResetLink } from '#lib/server/admin/reset-links';
import { requestAlert } from '#lib/server/alerts/request-alert';
import { submitContactMessage } from '#lib/server/inquiries/submit-inquiry';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { changeSetting } from '#lib/server/site/site-settings';
import { sendTestMail } from '#lib/server/testing/send-test-mail';
import { freePort } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { testBackend, newAdmin } from '../../../supabase/tests/backend';
import { readOutbox } from './read-outbox';

const backend = testBackend();
const DESK = 'desk@lofts.test';
let smtp;
let port;

beforeAll(async () => (smtp = await startSmtp((port = await freePort()))));
afterAll(() => smtp.stop());
beforeEach(async () => {
  await backend.sql('truncate inquiries, subscribers, jobs, rate_limits, admin_settings cascade');
  Object.assign(process.env, { SMTP_URL: `smtp://127.0.0.1:${port}`, SITE_URL: 'https://lofts.test', MAIL_FROM: '' });
  jest.spyOn(console, 'error').mockImplementation(() => {});
});

const write = (email = 'ana@tenant.test') =>
  submitContactMessage({ name: 'Ana', email, notes: 'Anything in DUMBO?', consent: true }, new Headers());
const outbox = async () => (await readOutbox(serviceClient(), 1)).entries;

/** Runs the jobs, and gives each mail's sender, recipient and Reply-To. */
async function sent(options) {
  await Promise.all([runDueJobs(options), runDueJobs()]);
  const addresses = ({ from, to, replyTo }) => [from, to, replyTo].map(({ value }) => value[0].address).join(' ');
  return smtp.inbox.splice(0).map(addresses).sort();
}

test('mail waits for the leasing address, spends no tries, and then goes once', async () => {
  await write();
  expect([await sent(), await sent()]).toEqual([[], []]);
  const waiting = { state: 'waiting', lastError: null, waitsUntil: 'the leasing address is set to a real one' };
  expect(await outbox()).toMatchObject([waiting, waiting]);
  expect(await backend.sql(`select distinct attempts from jobs where kind = 'mail'`)).toEqual([{ attempts: 0 }]);

  await changeSetting('leasing_email', 'Desk@Mail.EXAMPLE.org');
  expect(await sent()).toEqual([]);
  await changeSetting('leasing_email', DESK);
  expect(await sent()).toEqual([`${DESK} ana@tenant.test ${DESK}`, `${DESK} ${DESK} ana@tenant.test`]);
  expect([await sent(), await outbox()]).toEqual([[], []]);
});

test('a real sender lets a reset link go, but no mail whose replies would go to the placeholder', async () => {
  process.env.MAIL_FROM = 'site@lofts.test';
  await newAdmin('owner@lofts.test');
  await Promise.all([write(), mailResetLink('owner@lofts.test')]);
  expect(await sent()).toEqual(['site@lofts.test owner@lofts.test owner@lofts.test']);
});

test('a placeholder sender holds everything', async () => {
  process.env.MAIL_FROM = 'site@example.com';
  await changeSetting('leasing_email', DESK);
  await write();
  expect(await sent()).toEqual([]);
  await expect(sendTestMail({ email: DESK })).rejects.toThrow('until the server’s sender address is a real one');
  process.env.MAIL_FROM = 'site@lofts.test';
  expect(await sent()).toHaveLength(2);
});

test('a visitor or an admin with a placeholder gets no mail, and the desk still hears of the lead', async () => {
  await changeSetting('leasing_email', DESK);
  const admin = await newAdmin('admin@example.com');
  await Promise.all([write('tenant@example.com'), mailResetLink(admin.email)]);
  await expect(sendTestMail(admin)).rejects.toThrow('is a placeholder');
  expect(await sent()).toEqual([`${DESK} ${DESK} ${DESK}`]);
  const failed = { state: 'failed', lastError: expect.stringContaining('is a placeholder') };
  expect(await outbox()).toMatchObject([failed, failed]);
});

test('a request for an alert lasts as long as its mail waits, and can then be confirmed', async () => {
  await requestAlert({ email: 'ana@tenant.test', search: 'neighborhood=dumbo' }, new Headers());
  await backend.sql(`update alerts set requested_at = now() - interval '60 days'`);
  expect(await sent({ withSchedules: true })).toEqual([]);
  await changeSetting('leasing_email', DESK);
  expect(await sent()).toHaveLength(1);
  await sent({ withSchedules: true });
  expect(await backend.sql('select from alerts')).toHaveLength(1);
});
