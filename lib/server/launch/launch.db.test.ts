import { randomUUID } from 'node:crypto';
import { SMTPServer } from 'smtp-server';
import { fieldsOf } from '#lib/domain/site/setting-fields';
import { canSendMail, verifyMailServer } from '#lib/gateways/mail';
import { setSavedSettings } from '#lib/gateways/saved-settings';
import { hasStripeKeys, settings } from '#lib/gateways/settings';
import { readLegalVersion } from '#lib/server/brand/texts';
import { loadConnections, pausedNotice } from '#lib/server/keys/connections';
import { changeKeyring, countUnreadable, requireRightSecret, siteKeyring } from '#lib/server/keys/keyring';
import { movingTo } from '#lib/server/keys/ring';
import { confirmPhrase, showPhrase } from '#lib/server/backups/show-phrase';
import { readSettingsSection } from '#lib/server/site/edit-settings';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { startStripe } from '../../../e2e/stripe/double';
import { freePort, startHttpDouble } from '../../../e2e/support/loopback';
import { startSmtp } from '../../../e2e/support/smtp';
import { newAdmin, PASSWORD as ADMIN_PASSWORD, testBackend } from '../../../supabase/tests/backend';
import { addressStep, saveAddress } from './address';
import { answerChallenge } from './challenge';
import { readChecklist } from './checklist';
import { claimsStep, confirmClaims, confirmLegal, hoursOf, legalStep } from './confirmations';
import { disconnect, resume } from './connect';
import { confirmArrival, mailStep, saveMailServer, sendCode } from './mail';
import { recordsStep } from './records';
import { showConnections } from './shown-connections';
import { noteSignedEvent, saveSigningSecret, saveStripeKey } from './stripe';

// Every https address leads to `mockWeb`, on loopback.
let mockWeb;
jest.mock('node:https', () => ({
  ...jest.requireActual('node:https'),
  get: (url, options, reply) =>
    jest.requireActual('node:http').get(mockWeb.url + url.pathname + url.search, options, reply),
}));

const { sql } = testBackend();
const PASSWORD = 'p@ss:w/rd#%41 é';
let admin, stripe, smtp, server;

// The whole list takes some twenty queries, so most tests ask for their one step.
const STEPS = {
  claims: claimsStep,
  legal: legalStep,
  mail: (site) => mailStep(site, true),
  address: () => addressStep(true),
  records: recordsStep,
};
const step = async (name) => STEPS[name]?.(await readSiteSettings()) ?? (await readChecklist(true))[name];
const isOpen = (words) => expect.objectContaining({ state: 'open', says: expect.stringContaining(words) });
const isDone = expect.objectContaining({ state: 'done' });
const mailedCode = () => /code is (\d{6})/.exec(smtp.inbox.at(-1).text)[1];

async function proveMail() {
  await saveMailServer(server);
  await sendCode();
  await confirmArrival({ code: mailedCode() });
}

beforeAll(async () => {
  server = { host: '127.0.0.1', port: await freePort() };
  [admin, stripe, smtp] = [await newAdmin(), await startStripe(), await startSmtp(server.port)];
});
afterAll(() => Promise.all([stripe.stop(), smtp.stop()]));

beforeEach(async () => {
  await sql('truncate secrets, launch_proofs, admin_settings, keyrings');
  Object.assign(process.env, { OFFLINE: '1', SMTP_URL: '', STRIPE_API_ORIGIN: stripe.env.STRIPE_API_ORIGIN });
  await loadConnections();
  await changeSetting('leasing_email', 'desk@lofts.test');
});

test('a claim is confirmed as it stands, and opens again when it changes', async () => {
  const { settings: site, version } = await readSettingsSection(admin.database, 'claims');
  const shown = Object.fromEntries(fieldsOf('claims').map(({ key }) => [key, site[key]]));
  const form = { ...shown, version, hours: hoursOf(site), since_year: '2021' };
  await expect(confirmClaims(admin, { ...form, since_year: '2099' })).rejects.toMatchObject({ field: 'since_year' });
  await expect(confirmClaims(admin, { ...form, hours: 'Never' })).rejects.toThrow('hours have changed');
  expect(await step('claims')).toEqual(isOpen('only you can vouch'));

  await confirmClaims(admin, form);
  expect([(await readSiteSettings()).since_year, await step('claims')]).toEqual(['2021', isDone]);
  await changeSetting('services', 'Brokerage');
  await expect(confirmClaims(admin, form)).rejects.toMatchObject({ status: 409 });
  expect(await step('claims')).toEqual(isOpen('changed since'));
});

test('the legal pages are confirmed only as they were read', async () => {
  const form = { shown: await readLegalVersion(), read: 'on' };
  await expect(confirmLegal({ shown: form.shown })).rejects.toMatchObject({ field: 'read' });
  await confirmLegal(form);
  expect(await step('legal')).toEqual(isDone);
  await sql(`select change_settings('{"terms_text": {"text": "None.", "changedOn": "2026-12-31"}}')`);
  await expect(confirmLegal(form)).rejects.toThrow('has changed');
  expect(await step('legal')).toEqual(isOpen('changed since'));
});

test('mail is proved by its code, for that server and those addresses, while the server answers', async () => {
  await saveMailServer(server);
  await sendCode();
  expect(smtp.inbox.at(-1).recipients).toEqual(['desk@lofts.test']);
  await expect(confirmArrival({ code: 'abc' })).rejects.toMatchObject({ field: 'code' });
  expect(await step('mail')).toEqual(isOpen('No test mail'));
  await confirmArrival({ code: mailedCode() });
  expect(await step('mail')).toEqual(isDone);

  const port = await freePort();
  await expect(saveMailServer({ ...server, port })).rejects.toThrow('No mail server answered');
  expect(await step('mail')).toEqual(isDone);

  const other = await startSmtp(port);
  await saveMailServer({ ...server, port });
  await expect(confirmArrival({ code: mailedCode() })).rejects.toMatchObject({ field: 'code' });
  expect(await step('mail')).toEqual(isOpen('has changed'));
  await other.stop();

  await proveMail();
  await smtp.stop();
  expect(await step('mail')).toEqual(isOpen('No mail server answered'));
  smtp = await startSmtp(server.port);
  await changeSetting('leasing_email', 'other@lofts.test');
  expect(await step('mail')).toEqual(isOpen('has changed'));
});

test('a password reaches the server whole, and neither the database, the page nor an error', async () => {
  let accepted = PASSWORD;
  const onAuth = ({ username, password }, _session, done) =>
    password === accepted ? done(null, { user: username }) : done(new Error(`Wrong: ${password}`));
  const picky = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onAuth,
  });
  const form = { ...server, port: await freePort(), user: 'a-user@lofts.test', serverPassword: PASSWORD };
  await new Promise((resolve) => picky.listen(form.port, '127.0.0.1', resolve));
  try {
    await expect(saveMailServer({ ...form, serverPassword: 'slip' })).rejects.toThrow('does not accept the user name');
    const seen = [await saveMailServer(form), await showConnections(), await sql('select * from secrets')];
    expect(JSON.stringify(seen)).not.toMatch(/a-user|p@ss|p%40ss/);
    accepted = 'changed';
    await expect(verifyMailServer()).rejects.toThrow('Wrong: [password]');
  } finally {
    picky.close();
  }
});

test('the environment wins, and another instance follows a change', async () => {
  await saveMailServer({ ...server, sender: 'site@lofts.test' });
  setSavedSettings({});
  await loadConnections();
  expect(settings().MAIL_FROM).toBe('site@lofts.test');

  process.env.SMTP_URL = 'smtp://127.0.0.1:25';
  expect((await showConnections()).connections.mail).toMatchObject({ from: 'environment', isKept: true });
  expect(settings()).toMatchObject({ SMTP_URL: 'smtp://127.0.0.1:25', MAIL_FROM: undefined });
  await expect(saveMailServer(server)).rejects.toThrow('they win');

  process.env.SMTP_URL = '';
  await disconnect({ connection: 'mail' });
  expect(canSendMail()).toBe(false);
});

test('Stripe is needed once something is sold, and is proved for the keys in use', async () => {
  const event = (livemode) => noteSignedEvent(Buffer.from(JSON.stringify({ livemode })));
  expect((await step('stripe')).state).toBe('not-needed');
  for (const secret of ['pk_test_a', 'sk_test_wrong'])
    await expect(saveStripeKey({ secret })).rejects.toMatchObject({ message: expect.not.stringContaining(secret) });
  await expect(saveStripeKey({ secret: 'sk_live_a' })).rejects.toThrow('cannot be used');
  await saveStripeKey({ secret: ` ${stripe.env.STRIPE_SECRET_KEY}\n` });
  await saveSigningSecret({ secret: 'whsec_first' });
  await changeSetting('payments_enabled', true);

  await event(true);
  expect(await step('stripe')).toEqual(isOpen('No signed event'));
  await event(false);
  expect(await step('stripe')).toEqual(isDone);
  await saveSigningSecret({ secret: 'whsec_second' });
  expect(await step('stripe')).toEqual(isOpen('has changed'));
  await disconnect({ connection: 'stripe-key' });
  expect([hasStripeKeys(), await step('stripe')]).toEqual([false, isOpen('nobody can pay')]);
});

test('an address is taken only while this very site answers there', async () => {
  process.env.OFFLINE = '0';
  let answer = () => 'Parked';
  mockWeb = await startHttpDouble(({ url }, response) => response.end(answer(url.split('=')[1])));
  try {
    for (const address of ['http://lofts.test', 'lofts.test/home', 'localhost', 'lofts.test'])
      await expect(saveAddress({ address })).rejects.toMatchObject({ field: 'address' });
    expect(await step('address')).toEqual(isOpen('only this computer'));

    answer = answerChallenge;
    await saveAddress({ address: 'Lofts.test/' });
    expect([settings().SITE_URL, await step('address')]).toEqual(['https://lofts.test', isDone]);
    answer = () => 'Parked';
    expect(await step('address')).toEqual(isOpen('another site'));
  } finally {
    mockWeb.stop();
  }
});

test('keys and proofs outlast a new site secret, and a wrong one reads no key', async () => {
  await proveMail();
  const [present, next] = [process.env.APP_SECRET, randomUUID()];
  await changeKeyring((ring) => movingTo(ring, next, present));
  process.env.APP_SECRET = next;
  await siteKeyring();
  await loadConnections();
  expect([await step('mail'), (await countUnreadable()).secrets]).toEqual([isDone, 0]);

  process.env.APP_SECRET = present;
  await expect(requireRightSecret()).rejects.toThrow('does not open');
  expect([(await loadConnections()).mail.from, canSendMail()]).toEqual(['unusable', false]);
});

/** Makes a backup, and restores it after `meanwhile`. */
async function restoreAfter(meanwhile) {
  const transfer = randomUUID();
  await sql('select begin_backup($1)', [transfer]);
  await meanwhile();
  await sql(`update transfers set kind = 'restore' where id = $1`, [transfer]);
  await sql('select replace_data($1, gen_random_uuid())', [transfer]);
  return pausedNotice();
}

test('a restore leaves the site’s own keys as they are, and pauses those that only the backup has', async () => {
  const { STRIPE_SECRET_KEY } = stripe.env;
  await saveMailServer(server);
  await saveSigningSecret({ secret: 'whsec_old' });
  await saveStripeKey({ secret: STRIPE_SECRET_KEY });

  // As on another machine.
  expect(await restoreAfter(() => sql('delete from secrets'))).toContain('mail server and Stripe key are paused');
  expect([canSendMail(), hasStripeKeys()]).toEqual([false, false]);
  await resume({ connection: 'mail' });
  await expect(resume({ connection: 'mail' })).rejects.toThrow('no longer paused');
  expect([canSendMail(), hasStripeKeys()]).toEqual([true, false]);

  const notice = await restoreAfter(async () => {
    await disconnect({ connection: 'mail' });
    await saveSigningSecret({ secret: 'whsec_new' });
    await resume({ connection: 'stripe-key' });
  });
  expect(notice).toBeNull();
  expect(settings()).toMatchObject({ SMTP_URL: undefined, STRIPE_WEBHOOK_SECRET: 'whsec_new', STRIPE_SECRET_KEY });
});

test('a first backup is not enough without the phrase that opens it elsewhere', async () => {
  await sql(
    `insert into backups (place, name, kind, made_at, proved_at) values ('data-folder', 'a', 'daily', now(), now())`,
  );
  await siteKeyring();
  expect(await step('backup')).toEqual(isOpen('recovery phrase'));
  await confirmPhrase({
    passphrase: await showPhrase(admin, { password: ADMIN_PASSWORD, isNew: false }, new Headers()),
  });
  expect(await step('backup')).toEqual(isDone);
});

test('city records are done once all are loaded, until one fails', async () => {
  expect(await step('records')).toEqual(isOpen('Never loaded: PLUTO'));
  await sql(`update city_syncs set state = 'succeeded', loaded_at = now()`);
  expect(await step('records')).toEqual(isDone);
  await sql(`update city_syncs set state = 'failed' where dataset = 'pluto'`);
  expect(await step('records')).toEqual(isOpen('Could not be updated: PLUTO.'));
});
