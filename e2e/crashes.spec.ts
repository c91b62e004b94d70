import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { lockOwner } from '#cli/setup/lock';
import { isolatedEnv, removeFolder, runCli, scratchFolder } from './support/data-folder';
import { inquire } from './support/inquire';
import { largeSheet } from './support/large-sheet';
import { startHttpDouble } from './support/loopback';
import { startSite } from './support/site';
import { expect, signIn, test } from './support/test';

const ROWS = 1200;

test('after SIGKILL amid inquiries and an import, each acknowledged one is there and the import is whole or absent', async () => {
  let site = await startSite({ TRUST_PROXY: '1' });
  const { DATA_DIR } = site.env;
  await site.importCsv('one.csv', 'Address,Area\n20 Main St,DUMBO');
  const [listing] = (await site.listings()).listings;
  const sheet = path.join(DATA_DIR, 'large.csv');
  fs.writeFileSync(sheet, largeSheet(ROWS));
  const count = async (query) => (await site.sql(`select count(*)::integer from ${query}`))[0].count;
  const acknowledged = [];
  let isAlive = true;
  const tenants = [1, 2].map(async () => {
    for (; isAlive; await sleep(200)) {
      const reply = await inquire(site, listing, 'tenant@example.com')
        .then((response) => response.json())
        .catch(() => ({}));
      if (reply.id) acknowledged.push(reply.id);
    }
  });

  // Holds the import once at its worst moment, with some batches committed and one not, and leaves a sign.
  await site.sql(`create function private.stall() returns trigger language plpgsql security definer as $$ begin
    if (select count(*) from public.listings) > ${ROWS / 2} and pg_stat_file('stalled', true) is null then
      execute format('copy (select 1) to %L', current_setting('data_directory') || '/stalled');
      perform pg_sleep(50);
    end if;
    return null;
  end $$`);
  await site.sql('create trigger stall after insert on listings execute function private.stall()');
  const importer = spawn(process.execPath, ['cli/bin.mjs', 'import', sheet], { env: isolatedEnv(site.env) });
  await expect.poll(() => fs.existsSync(path.join(DATA_DIR, 'pg/stalled')), { timeout: 120_000 }).toBe(true);

  const backend = lockOwner(path.join(DATA_DIR, 'backend.lock')).pid;
  importer.kill('SIGKILL');
  const stopped = site.stop({ keepData: true, signal: 'SIGKILL' });
  process.kill(backend, 'SIGKILL');
  isAlive = false;
  await Promise.all([stopped, ...tenants]);

  site = await startSite({ DATA_DIR });
  expect(acknowledged.length).toBeGreaterThan(2);
  expect((await site.sql('select id from inquiries')).map(({ id }) => id)).toEqual(
    expect.arrayContaining(acknowledged),
  );
  expect(await count(`jobs where kind = 'mail'`)).toBe(2 * (await count('inquiries')));

  // With nobody's help.
  const totals = new Set([1]);
  const sawWhole = async () => totals.add((await site.listings()).total).has(1 + ROWS);
  await expect.poll(sawWhole, { timeout: 90_000, intervals: [200] }).toBe(true);
  expect([...totals]).toEqual([1, 1 + ROWS]);
  await site.stop();
});

async function apply(site) {
  const person = { firstName: 'Ada', lastName: 'Okafor', signature: 'Ada Okafor', email: 'ada@example.com' };
  const answers = {
    buildingAddress: '20 Main St',
    desiredLeaseLength: '1 year',
    moveInDate: '2099-02-01',
    phone: '(718) 555-0142',
    refundableDeposit: 'no',
  };
  const response = await fetch(`${site.url}/api/applications`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...person, ...answers, ssn: '987-65-4320' }),
  });
  const reply = await response.json();
  expect(reply).toHaveProperty('id');
  return reply.id;
}

test('a backup of a running site brings back rows, accounts and files, into another running site', async ({ page }) => {
  const create = { width: 60, height: 40, channels: 3, background: 'red' };
  const picture = await sharp({ create }).png().toBuffer();
  const photos = await startHttpDouble((_request, response) => response.end(picture));
  const owner = { email: 'owner@example.com', password: 'the-owners-password' };
  const [first, second] = await Promise.all([
    startSite({ FETCH_ALLOW_HOSTS: photos.host, ADMIN_EMAIL: owner.email, ADMIN_PASSWORD: owner.password }),
    startSite(),
  ]);
  await first.importCsv('one.csv', `Address,Area,Image URL\n20 Main St,DUMBO,${photos.url}/a.png`);
  await second.importCsv('other.csv', 'Address,Area\n9 Other St,SoHo');
  await expect.poll(() => first.sql('select file from photos')).toHaveLength(1);
  const [{ file }] = await first.sql('select file from photos');
  const photoOn = async (site) => Buffer.from(await (await fetch(`${site.url}/photos/${file}-480.webp`)).arrayBuffer());
  const photo = await photoOn(first);
  const { id } = await (await inquire(first, (await first.listings()).listings[0], 'kept@example.com')).json();
  await first.cli('settings', 'applications_enabled', 'true');
  const application = await apply(first);
  const phrase = await first.cli('keys', 'phrase');

  const folder = scratchFolder();
  const archive = path.join(folder, 'site.tgz');
  expect(await first.cli('backup', archive)).toBe(`${archive}\n`);
  expect(fs.statSync(archive).mode & 0o777).toBe(0o600);
  await expect(first.cli('backup', archive)).rejects.toThrow('exists already');
  await first.stop();
  photos.stop();

  const cut = path.join(folder, 'cut.tgz');
  fs.writeFileSync(cut, fs.readFileSync(archive).subarray(0, -5000));
  for (const bad of [cut, 'README.md']) {
    expect(await runCli(['restore', bad], second.env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^[^\n]* is not a (whole )?backup[^\n]*\n$/),
    });
  }
  await page.goto(second.url);
  await expect(page.locator('#properties')).toContainText('9 Other St');

  await page.goto('about:blank');
  const aside = /is now in (.+)\.\n/.exec(await second.cli('restore', archive))[1];
  expect(gunzipSync(fs.readFileSync(aside)).toString()).toContain('9 Other St');
  await page.goto(second.url);
  await expect(page.locator('#properties')).toContainText('20 Main St');
  await expect(page.locator('#properties')).not.toContainText('9 Other St');
  expect((await sharp(photo).metadata()).width).toBe(60);
  expect(await photoOn(second)).toEqual(photo);
  expect(await second.sql('select id from inquiries')).toEqual([{ id }]);
  await signIn(page, second, owner);
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();

  await page.goto(`${second.url}/admin/applications/${application}`);
  await expect(page.getByText('The identity numbers cannot be read.')).toBeVisible();
  await runCli(['keys', 'unlock'], { ...second.env, RECOVERY_PHRASE: phrase });
  await second.cli('keys', 'rotate');
  // The ring is left with the phrase and the new secret, once the running site has used that.
  await expect
    .poll(() => apply(second).then(() => second.sql('select cardinality(copies) as copies from keyrings')), {
      intervals: [2000],
    })
    .toEqual([{ copies: 2 }]);
  await page.reload();
  await page.getByRole('button', { name: 'Reveal' }).click();
  await expect(page.getByText('987-65-4320')).toBeVisible();
  await page.close();
  await second.stop();
  removeFolder(folder);
});
