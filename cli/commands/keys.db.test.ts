import fs from 'node:fs';
import path from 'node:path';
import { followAppSecret, localSecrets, secretsFile } from '#cli/setup/secrets';
import { takeLock } from '#cli/setup/lock';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { addAdmin } from '#lib/server/admin/accounts';
import { sealDocument, tendSealedData } from '#lib/server/applications/seal-format-one';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { requireRightSecret, siteKeyring } from '#lib/server/keys/keyring';
import { freePort } from '../../e2e/support/loopback';
import { PASSWORD } from '../../supabase/tests/backend';
import {
  applyInFull,
  DOCUMENT,
  localSite,
  openedByAdmin,
  READABLE,
  storeAsFormatOne,
  UNREADABLE,
} from '../../supabase/tests/sites';

const [OLD, NEW] = ['a'.repeat(32), 'b'.repeat(32)];
const WRONG = 'does not open the stored identity numbers';
let site;

const keys = (args, env) => site.cli(['keys', ...args], env);
const refused = (message) => ({ code: 1, stderr: expect.stringContaining(message) });

beforeAll(async () => {
  site = await localSite();
  site.use();
  await addAdmin('admin@example.com', PASSWORD);
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
beforeEach(async () => {
  await site.sql('truncate applications, application_documents, keyrings, jobs cascade');
  site.use({ APP_SECRET: OLD });
});

test('a changed secret stops a start and seals nothing, until it is given the earlier one', async () => {
  const id = await applyInFull();
  const [document] = await site.sql('select id from application_documents');
  expect(await (await privateBucket.get(`applications/${document.id}`)).text()).not.toContain(DOCUMENT);

  expect(await site.cli(['start'], { APP_SECRET: NEW, PORT: String(await freePort()) })).toMatchObject(
    refused(`${WRONG} and documents. Put the earlier ENCRYPTION_KEY, APP_SECRET`),
  );
  site.use({ APP_SECRET: NEW });
  await expect(applyInFull()).rejects.toMatchObject({ status: 503 });
  expect(await site.sql('select id from applications')).toEqual([{ id }]);
  expect(await openedByAdmin(id)).toEqual(UNREADABLE);

  expect(await keys(['unlock'], { APP_SECRET: NEW, OLD_SECRET: 'c'.repeat(32) })).toMatchObject(refused('opens none'));
  await keys(['unlock'], { APP_SECRET: NEW, OLD_SECRET: OLD });
  expect(await openedByAdmin(id)).toEqual(READABLE);
  site.use({ APP_SECRET: OLD });
  await expect(requireRightSecret()).rejects.toThrow(WRONG);
});

test('a key that protects nothing yet is replaced, and kept', async () => {
  const [earlier] = (await siteKeyring()).keys;
  site.use({ APP_SECRET: NEW });
  await requireRightSecret();
  expect((await siteKeyring()).keys).not.toContain(earlier);
  site.use({ APP_SECRET: OLD });
  expect((await siteKeyring()).keys).toContain(earlier);
});

test('requests that race to make the first key all use one', async () => {
  const rings = await Promise.all(Array.from({ length: 6 }, siteKeyring));
  expect(new Set(rings.map((ring) => ring.keys[0])).size).toBe(1);
});

test('setting ENCRYPTION_KEY loses nothing, and frees APP_SECRET to change', async () => {
  const id = await applyInFull();
  site.use({ APP_SECRET: OLD, ENCRYPTION_KEY: NEW });
  await tendSealedData();
  site.use({ ENCRYPTION_KEY: NEW });
  expect(await openedByAdmin(id)).toEqual(READABLE);
  site.use({ APP_SECRET: OLD });
  await expect(requireRightSecret()).rejects.toThrow(WRONG);
});

test('a site with the old secret works through a rotation, until one runs with the new', async () => {
  const before = await applyInFull();
  const { stdout } = await keys(['rotate'], { APP_SECRET: OLD });
  await tendSealedData();
  const during = await applyInFull();
  const oldKeys = (await siteKeyring()).keys;

  site.use({ APP_SECRET: /APP_SECRET to (\S+)/.exec(stdout)[1] });
  const after = await applyInFull();
  for (const id of [before, during, after]) expect(await openedByAdmin(id)).toEqual(READABLE);
  expect(oldKeys).not.toContain((await siteKeyring()).keys[0]);
  site.use({ APP_SECRET: OLD });
  await expect(requireRightSecret()).rejects.toThrow(WRONG);
});

test('a generated secret is rotated under a running site, which follows it', async () => {
  const { APP_SECRET } = site.use();
  const id = await applyInFull();
  const running = await takeLock(path.join(site.dataDir, 'site.lock'));
  followAppSecret(site.dataDir);
  expect(await keys(['rotate'])).toMatchObject({ code: 0 });
  while (process.env.APP_SECRET === APP_SECRET) expect(await openedByAdmin(id)).toEqual(READABLE);
  fs.unwatchFile(secretsFile(site.dataDir));
  running.release();

  expect(process.env.APP_SECRET).toBe(localSecrets(site.dataDir).APP_SECRET);
  // As if the file had never been written.
  site.use({ APP_SECRET });
  expect(await openedByAdmin(id)).toEqual(READABLE);
  site.use();
  await tendSealedData();
  expect(await openedByAdmin(id)).toEqual(READABLE);
  site.use({ APP_SECRET });
  expect(await openedByAdmin(id)).toEqual(UNREADABLE);
});

test('the newest phrase, given once, opens the keys of a secret that is lost, even after a reset', async () => {
  const id = await applyInFull();
  const earlier = (await keys(['phrase'], { APP_SECRET: OLD })).stdout;
  expect(await keys(['phrase'], { APP_SECRET: OLD })).toMatchObject(refused('given earlier'));
  const phrase = (await keys(['phrase', '--new'], { APP_SECRET: OLD })).stdout;
  expect(await keys(['phrase', '--check'], { APP_SECRET: OLD, RECOVERY_PHRASE: earlier })).toMatchObject(
    refused('not this site'),
  );
  expect((await siteKeyring()).ungivenPhrase).toBeNull();

  site.use({ APP_SECRET: NEW });
  expect((await keys(['reset'], { APP_SECRET: NEW })).stdout).toContain('1 application and 1 document cannot be read');
  const later = await applyInFull();
  expect(await keys(['unlock'], { APP_SECRET: NEW, RECOVERY_PHRASE: phrase })).toMatchObject({
    stdout: 'APP_SECRET opens all that is stored.\n',
  });
  expect([await openedByAdmin(id), await openedByAdmin(later)]).toEqual([READABLE, READABLE]);
});

describe('what data format 1 stored', () => {
  test('is read as it is, and the running site seals it, once', async () => {
    const id = await applyInFull();
    const file = await storeAsFormatOne(site, id, OLD);
    expect(await openedByAdmin(id)).toEqual(READABLE);
    await runDueJobs({ withSchedules: true });
    expect(await (await privateBucket.get(file)).text()).not.toContain(DOCUMENT);
    // As after a crash between the file and its row.
    await site.sql('update application_documents set key_id = null');
    await sealDocument(path.basename(file));

    site.use({ APP_SECRET: OLD, ENCRYPTION_KEY: NEW });
    await tendSealedData();
    site.use({ ENCRYPTION_KEY: NEW });
    expect(await openedByAdmin(id)).toEqual(READABLE);
  });

  test('refuses a secret that was changed before the upgrade, until it is given the earlier one', async () => {
    const id = await applyInFull();
    await storeAsFormatOne(site, id, OLD);
    site.use({ APP_SECRET: NEW });
    await expect(requireRightSecret()).rejects.toThrow(WRONG);
    await expect(applyInFull()).rejects.toMatchObject({ status: 503 });
    await keys(['unlock'], { APP_SECRET: NEW, OLD_SECRET: OLD });
    await requireRightSecret();
    expect(await openedByAdmin(id)).toEqual(READABLE);
  });
});
