import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { addAdmin, listAdmins } from '#lib/server/admin/accounts';
import { requirePassword } from '#lib/server/admin/passwords';
import { readSecret, saveSecret } from '#lib/server/keys/secrets';
import { confirmPhrase, showPhrase } from '#lib/server/backups/show-phrase';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { S3_KEYS, startS3 } from '../../../e2e/support/s3';
import { importCsv, newAdmin, PASSWORD, signedIn } from '../../../supabase/tests/backend';
import { localSite, newFolder } from '../../../supabase/tests/sites';
import { listBackups } from './kept-backups';
import { performRun } from './perform-run';
import { readPlan } from './plan';
import { queueRestore } from './restore-kept';
import { IN_A_FUNCTION } from './run-on-vercel';
import { claimRun, endCutShort, lastEndedRun, queueDailyBackup, queueRun } from './runs';
import { savePlan } from './save-plan';
import { readBackupStatus } from './status';
import { plannedStore } from './store';

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000);
let site, s3, admin, folder;

async function perform() {
  const { id, kind } = await claimRun();
  await performRun(id, IN_A_FUNCTION);
  return lastEndedRun([kind]);
}
const backUpNow = () => queueRun({ kind: 'manual' }).then(perform);
const restore = (who, fields) => queueRestore(who, fields).then(perform);
const kept = async () => listBackups((await plannedStore()).key);
const save = async (fields) =>
  savePlan({ version: (await readPlan()).version, isDaily: 'on', keepDays: '1', keepWeeks: '0', ...fields });
const inBucket = (more) => ({
  kind: 'bucket',
  endpoint: s3.url,
  bucket: s3.bucket,
  prefix: '/site',
  ...S3_KEYS,
  ...more,
});
const addresses = async ({ sql }) =>
  (await sql('select address from listings order by 1')).map(({ address }) => address);

beforeAll(async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  [site, s3] = await Promise.all([localSite(), startS3()]);
  site.use({ DATA_DIR: site.dataDir, FETCH_ALLOW_HOSTS: s3.host });
  folder = path.join(site.dataDir, 'backups');
  admin = await newAdmin();
  await importCsv('Address,Area\n1 Open St,DUMBO');
});
afterAll(() => s3.stop());
afterEach(() => {
  Object.assign(s3, { intercept: () => null, isPublic: false });
  delete process.env.VERCEL;
});

test('a new site waits for the night, when several instances make one backup', async () => {
  await queueDailyBackup(new Date(Date.parse((await readPlan()).created_at)));
  expect(await claimRun()).toBeUndefined();
  expect(await readBackupStatus()).toMatchObject({ lastGood: null, warning: null });

  await site.sql(`update backup_plan set created_at = now() - interval '2 days'`);
  expect(await readBackupStatus()).toMatchObject({ isOld: true, warning: 'The site has no backup.' });
  await Promise.all([1, 2, 3].map(() => queueDailyBackup(new Date())));
  await expect(queueRun({ kind: 'manual' })).rejects.toThrow('under way');
  const claimed = (await Promise.all([claimRun(), claimRun()])).filter(Boolean);
  expect(claimed).toHaveLength(1);
  await performRun(claimed[0].id, IN_A_FUNCTION);

  const [backup] = await kept();
  expect(fs.readdirSync(folder)).toEqual([backup.name]);
  expect(backup).toMatchObject({ kind: 'daily', bytes: fs.statSync(path.join(folder, backup.name)).size });
  expect(await readBackupStatus()).toMatchObject({ lastGood: { at: backup.made_at }, warning: null });
  expect((await readBackupStatus(inHours(50))).warning).toBe('The last good backup is over 2 days old.');
  await site.sql('delete from backup_runs');
  await queueDailyBackup(new Date(backup.made_at));
  expect(await claimRun()).toBeUndefined();
});

test('what a crash left is never listed, and goes with what has expired, while other files stay', async () => {
  const [old] = await kept();
  await save({ kind: 'data-folder' });
  await site.sql(`update backups set made_at = now() - interval '3 days'`);
  const others = ['notes.txt', 'nyc-lofts-2020-01-01T000000Z.tgz'];
  for (const name of [...others, 'nyc-lofts-cut.tgz', 'nyc-lofts-cut.tgz.part'])
    fs.writeFileSync(path.join(folder, name), 'x');
  await site.sql(
    `insert into backups (place, name, kind, made_at) values ('data-folder', 'nyc-lofts-cut.tgz', 'daily', now())`,
  );
  await site.sql(
    `insert into backup_runs (kind, state, touched_at) values ('daily', 'running', now() - interval '4 minutes')`,
  );
  expect(await readBackupStatus()).toMatchObject({
    isRunning: false,
    isOld: true,
    failure: expect.stringContaining('cut short'),
  });
  expect((await kept()).map(({ name }) => name)).toEqual([old.name]);
  const mails = async () => (await readOutbox(admin.database, 1)).entries.map(({ mail }) => mail.text);
  await queueDailyBackup(inHours(1));
  await endCutShort(await claimRun());
  expect(await mails()).toEqual([expect.stringMatching(/over 3 days old.*cut short.*admin\/backups/s)]);

  await backUpNow();
  expect(await mails()).toEqual([]);
  const [made, found] = await kept();
  expect(found).toMatchObject({ name: others[1], kind: 'found', proved_at: null });
  expect(fs.readdirSync(folder).sort()).toEqual([...others, made.name]);
  expect((await readBackupStatus()).warning).toBeNull();

  fs.truncateSync(path.join(folder, made.name), 100);
  await expect(queueRestore(admin, { name: made.name })).rejects.toThrow('no longer there');
  expect((await readBackupStatus()).lastGood).toBeNull();
});

test('a place that would not work is not saved', async () => {
  const refusals = [
    [{ kind: 'folder', path: 'backups' }, 'full path'],
    [{ kind: 'folder', path: path.resolve('public') }, 'outside the site’s own'],
    [{ kind: 'folder', path: path.join(newFolder(), 'unmounted') }, 'it is not there'],
    [{ kind: 'data-folder', keepDays: '0' }, 'from 1 to 90'],
    [{ kind: 'data-folder', version: 1 }, 'Someone else'],
    [inBucket({ secretAccessKey: 'wrong' }), 'not the one for that ID'],
    [inBucket({ accessKeyId: '', secretAccessKey: '' }), 'no key'],
    [inBucket({ bucket: 'other' }), 'no bucket of that name'],
    [inBucket({ prefix: '../other' }), 'Use letters'],
  ];
  for (const [fields, message] of refusals) await expect(save(fields)).rejects.toThrow(message);
  s3.isPublic = true;
  await expect(save(inBucket())).rejects.toThrow('Anyone can read');
  expect([(await readPlan()).place, s3.objects.size]).toEqual([{ kind: 'data-folder' }, 0]);
});

test('on Vercel, no folder passes for a place', async () => {
  process.env.VERCEL = '1';
  expect(await readBackupStatus()).toMatchObject({
    hasPlace: false,
    warning: expect.stringContaining('would not last'),
  });
  await expect(queueRun({ kind: 'manual' })).rejects.toThrow('would not last');
  await expect(save({ kind: 'folder', path: newFolder() })).rejects.toThrow('would not last');
  await queueDailyBackup(inHours(48));
  expect(await claimRun()).toBeUndefined();
});

test('a backup that the bucket damages is a failure, and costs no good one', async () => {
  await saveSecret('other', 'a-saved-key');
  await save(inBucket());
  await backUpNow();
  const [good] = await kept();
  const contents = gunzipSync(s3.objects.get(`site/${good.name}`)).toString();
  expect(contents).toContain('1 Open St');
  for (const secret of [S3_KEYS.secretAccessKey, 'a-saved-key']) expect(contents).not.toContain(secret);

  await site.sql(`update backups set made_at = made_at - interval '30 days'`);
  s3.intercept = (method, { pathname }) => {
    if (method === 'GET') s3.objects.get(pathname.replace('/kept/', ''))?.fill(0, 500, 510);
  };
  await backUpNow();
  expect((await readBackupStatus()).failure).toContain('is not a whole backup');
  expect([...s3.objects.keys()]).toEqual([`site/${good.name}`]);
});

test('a restore saves the present state first, keeps the list, the place and who asked, and can be undone', async () => {
  const [{ name }] = await kept();
  await importCsv('Address,Area\n2 Later St,DUMBO', { source: 'later' });
  await addAdmin(admin.email, 'a-later-password');

  s3.intercept = (method) => method === 'PUT' && s3.failure(403, 'AccessDenied');
  expect((await restore(admin, { name })).outcome).toMatch(/could not be backed up first.*Nothing was changed/);
  expect(await addresses(site)).toHaveLength(2);

  s3.intercept = () => null;
  expect(await restore(admin, { name })).toMatchObject({ state: 'done', sealed_request: null });
  expect(await addresses(site)).toEqual(['1 Open St']);
  await expect(signedIn(admin.email)).rejects.toThrow();
  await requirePassword(admin, { password: 'a-later-password' }, new Headers());
  const list = await kept();
  expect(list.map(({ kind }) => kind)).toEqual(['before-restore', 'manual']);

  await restore(admin, { name: list[0].name });
  expect(await addresses(site)).toEqual(['1 Open St', '2 Later St']);
});

test('a new machine finds the bucket’s backups, and restores one with the phrase', async () => {
  const password = { password: 'a-later-password', isNew: false };
  const phrase = await showPhrase(admin, password, new Headers());
  await confirmPhrase({ passphrase: phrase });
  await expect(showPhrase(admin, password, new Headers())).rejects.toThrow('no longer has it');

  const next = await localSite();
  next.use({ DATA_DIR: next.dataDir });
  const owner = await newAdmin('owner@example.com');
  await save(inBucket());
  const { name, kind } = (await kept()).at(-1);
  expect(kind).toBe('found');
  expect((await restore(owner, { name })).outcome).toMatch(/Give its recovery phrase.*Nothing was changed/);
  expect((await restore(owner, { name, phrase })).state).toBe('done');

  expect(await addresses(next)).toEqual(['1 Open St']);
  expect(await readSecret('other')).toMatchObject({ value: 'a-saved-key' });
  expect(await listAdmins()).toEqual([admin.email, owner.email]);
  await signedIn(owner.email);
});

test('guesses at the password are limited', async () => {
  const guess = (password) => requirePassword({ email: 'owner@example.com' }, { password }, new Headers());
  for (let tries = 0; tries < 10; tries++) await expect(guess('wrong')).rejects.toThrow('not your current password');
  await expect(guess(PASSWORD)).rejects.toThrow('Too many tries');
});
