import { ensureAdmin } from '#cli/launcher/first-admin';
import { passwordWorks } from '#lib/gateways/supabase/accounts';
import { authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { readSettingsSection, saveSettings } from '#lib/server/site/edit-settings';
import { changeSetting, readSiteSettings } from '#lib/server/site/site-settings';
import { freePort } from '../../../e2e/support/loopback';
import { testBackend, newAdmin, newStranger, PASSWORD, signedIn } from '../../../supabase/tests/backend';
import { addAdmin, listAdmins } from './accounts';
import { adminOf } from './current-admin';
import { dismissAdmin, inviteAdmin, readAccounts } from './manage-admins';
import { changePassword, resetPassword } from './passwords';
import { recordChange } from './record-change';
import { answerLinkRequest, mailResetLink } from './reset-links';
import { searchChanges } from './search-changes';
import { countPasswordTry, forgetPasswordTries } from './throttle';

const CONFLICT = { status: 409, field: 'version' };
const backend = testBackend();
let admin, tenant;

beforeAll(async () => {
  [admin, tenant] = [await newAdmin(), await newStranger()];
});

const from = (address) => new Headers({ 'x-forwarded-for': address });
const twice = (password) => ({ password, passwordAgain: password });

const outboxOf = async (email, ...how) =>
  (await readOutbox(...how)).entries.filter(({ mail }) => mail.to.address === email);
const tokensOf = async (email) =>
  (await outboxOf(email, serviceClient(), 1, { showsConfidential: true })).map(
    ({ mail }) => /\/reset-password\?token_hash=(\w+)/.exec(mail.text)[1],
  );

describe('reset links', () => {
  test('work once, survive a typing slip, and sign out other devices', async () => {
    const earlier = await newAdmin('forgetful@example.com');
    await mailResetLink(earlier.email);
    const [token_hash] = await tokensOf(earlier.email);
    const reset = (fields, database = authClient()) => resetPassword(database, { token_hash, ...fields }, from('a'));

    await expect(reset({ password: 'a-new-password', passwordAgain: 'another' })).rejects.toThrow('not the same');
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
    expect(await passwordWorks(email, 'too-late-now')).toBe(false);
  });

  test('are promised only when one can go, in the same words for any address', async () => {
    const ask = (email) => answerLinkRequest(email, from('h'));
    expect(await ask(admin.email)).toMatch(/^No link was mailed/);
    expect(await ask('nobody@example.com')).toBe(await ask(admin.email));
    process.env.SMTP_URL = `smtp://127.0.0.1:${await freePort()}`;
    expect(await ask(admin.email).finally(() => (process.env.SMTP_URL = ''))).toContain('not answering');
    await expect(ask(admin.email)).rejects.toMatchObject({ status: 429 });
  });
});

describe('accounts', () => {
  test('an admin who is removed and added again has none of their old ways in', async () => {
    const before = await newAdmin('returning@example.com');
    const { email } = before;
    await mailResetLink(email);
    const [token_hash] = await tokensOf(email);
    await dismissAdmin(admin, { email });
    expect([await passwordWorks(email, PASSWORD), await tokensOf(email)]).toEqual([false, []]);

    await inviteAdmin({ email: ' Returning@example.com', firstPassword: 'a-fresh-start' });
    expect([await passwordWorks(email, PASSWORD), await passwordWorks(email, 'a-fresh-start')]).toEqual([false, true]);
    await expect(searchChanges(before.database, '', 1)).rejects.toMatchObject({ status: 403 });
    expect(await adminOf(before.database)).toBeNull();
    await expect(resetPassword(authClient(), { token_hash, ...twice('too-late-now') }, from('e'))).rejects.toThrow(
      'expired',
    );
    await expect(inviteAdmin({ email, firstPassword: 'taken-over-now' })).rejects.toThrow('an admin already');
  });

  test('whoever made an account for an address gains nothing when it becomes an admin’s', async () => {
    const early = await newStranger('expected@example.com');
    await addAdmin(early.email, PASSWORD);
    expect(await adminOf(early.database)).toBeNull();
  });

  test.each([
    ['chosen', (self) => changePassword(self, { current: PASSWORD, ...twice('a-new-password') }, from('f'))],
    ['given', ({ email }) => addAdmin(email, 'a-new-password')],
  ])('a new password, %s, ends the reset link and other devices’ tokens', async (how, change) => {
    const self = await newAdmin(`${how}@example.com`);
    const otherDevice = await signedIn(self.email);
    await mailResetLink(self.email);
    const [token_hash] = await tokensOf(self.email);
    await change(self);
    await expect(searchChanges(otherDevice, '', 1)).rejects.toMatchObject({ status: 403 });
    expect(await tokensOf(self.email)).toEqual([]);
    await expect(resetPassword(authClient(), { token_hash, ...twice('too-late-now') }, from('g'))).rejects.toThrow(
      'expired',
    );
  });

  test('a restart undoes neither a new password nor a removal, and a new ADMIN_PASSWORD is applied', async () => {
    const email = 'owner@example.com';
    async function start(ADMIN_PASSWORD, ADMIN_EMAIL = email) {
      Object.assign(process.env, { ADMIN_EMAIL, ADMIN_PASSWORD });
      return ensureAdmin().finally(() => Object.assign(process.env, { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' }));
    }
    expect(await start('from-the-server')).toEqual({ email, password: 'the value of ADMIN_PASSWORD' });
    await addAdmin(email, 'chosen-since');
    expect((await start('from-the-server')).password).toContain('they chose');
    expect(await passwordWorks(email, 'chosen-since')).toBe(true);
    await start('another-from-it');
    expect(await passwordWorks(email, 'another-from-it')).toBe(true);
    await dismissAdmin(admin, { email });
    expect((await start('another-from-it')).email).toBe(admin.email);
    expect(await listAdmins()).not.toContain(email);
  });

  test('with no mail server, a new admin needs a first password, which is not recorded', async () => {
    await expect(inviteAdmin({ email: 'new@example.com', firstPassword: '' })).rejects.toMatchObject({
      field: 'firstPassword',
    });
    expect((await inviteAdmin({ email: 'new@example.com', firstPassword: PASSWORD })).done).not.toContain(PASSWORD);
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
    // Either may have lost, and with that their session.
    admin = await newAdmin();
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

  test('keep a banner’s text while it is off, from the browser or the command line', async () => {
    const sponsor = { name: 'A Mover', message: 'We move offices.' };
    await saveSettings(
      admin,
      await form('banners', { 'sponsor.name': sponsor.name, 'sponsor.message': sponsor.message }),
    );
    expect(await form('banners')).toMatchObject({ settings: { sponsor: false }, kept: { sponsor } });
    await changeSetting('sponsor', true);
    expect((await readSiteSettings()).sponsor).toEqual(sponsor);
    for (const value of [{ ...sponsor, name: 'Another' }, false, false, true]) await changeSetting('sponsor', value);
    expect((await readSiteSettings()).sponsor.name).toBe('Another');
  });

  test.each(['call us', '555-0100', '212-555-0100 or 718-555-0101'])('refuse %j as the phone', (phone) =>
    expect(changeSetting('contact_phone', phone)).rejects.toMatchObject({ field: 'contact_phone' }),
  );

  test('keep payments off without Stripe keys', async () => {
    const fields = await form('applications', {
      payments_enabled: 'on',
      application_fee: '100',
      application_deposit: '500',
      application_retention_days: '30',
    });
    await expect(saveSettings(admin, fields)).rejects.toMatchObject({ field: 'payments_enabled' });
  });
});

test('a signed-in non-admin cannot read the accounts or the changes, or save a setting', async () => {
  await expect(searchChanges(tenant.database, '', 1)).rejects.toMatchObject({ status: 403 });
  await expect(saveSettings(tenant, { section: 'features', version: 0 })).rejects.toMatchObject({ status: 403 });
  expect((await readAccounts(tenant)).accounts).toEqual([]);
});
