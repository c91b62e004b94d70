import fs from 'node:fs';
import path from 'node:path';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { lockOwner } from '#cli/setup/lock';
import { migratedDataFolder, removeFolder, runCli, scratchFolder } from './support/data-folder';
import { freePort } from './support/loopback';
import { startSite } from './support/site';
import { expect, signIn, test } from './support/test';

const oneLine = (cause) => expect.stringMatching(new RegExp(`^[^\\n]*${cause}[^\\n]*\\n$`));

test('a first start seeds and prints a password that works, Ctrl-C stops everything, and a restart keeps both', async ({
  page,
}) => {
  const defaults = { DATA_DIR: scratchFolder(), SAMPLE_DATA: '', ADMIN_EMAIL: '', ADMIN_PASSWORD: '' };
  const first = await startSite(defaults);
  const [, email, password] = /E-mail: +(\S+)\s+Password: +(\S+)/.exec(first.output());
  const { listings, total } = await first.listings();
  expect(first.output()).toContain(`${first.url}/admin/sign-in`);
  expect(total).toBe(300);

  expect(await first.stop({ keepData: true })).toBe(0);
  expect(fs.readdirSync(defaults.DATA_DIR).filter((file) => file.endsWith('.lock'))).toEqual([]);
  await expect(fetch(first.url)).rejects.toThrow();

  const second = await startSite(defaults);
  expect(second.output()).not.toContain(password);
  expect((await second.listings()).listings[0].id).toBe(listings[0].id);
  await signIn(page, second, { email, password });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Launch');
  await page.close();
  await second.stop();
});

test('a busy port and a locked data folder each get a one-line cause', async ({ sample }) => {
  const folder = scratchFolder();
  expect(await runCli(['start'], { PORT: sample.env.PORT, DATA_DIR: folder })).toMatchObject({
    code: 1,
    stderr: oneLine(`Port ${sample.env.PORT} is already in use`),
  });
  expect(await runCli(['start'], { PORT: String(await freePort()), DATA_DIR: sample.env.DATA_DIR })).toMatchObject({
    code: 1,
    stderr: oneLine('is locked'),
  });
  removeFolder(folder);
});

test('when the backend dies, it is started again', async () => {
  const site = await startSite();
  await site.importCsv('one.csv', 'Address,Area\n20 Jay St,DUMBO');
  process.kill(lockOwner(path.join(site.env.DATA_DIR, 'backend.lock')).pid, 'SIGKILL');
  await expect.poll(async () => (await site.listings()).total, { timeout: 60_000 }).toBe(1);
  await site.stop();
});

test('with SUPABASE_URL it uses that project, refuses an outdated one, and serves cached pages while it is away', async ({
  request,
}) => {
  const folder = await migratedDataFolder();
  const project = await joinBackend(process.cwd(), folder);
  const hosted = { ...project.env, DATA_DIR: scratchFolder(), PORT: String(await freePort()) };

  expect(await runCli(['start'], { ...hosted, APP_SECRET: '' })).toMatchObject({
    code: 1,
    stderr: oneLine('APP_SECRET'),
  });
  const history = 'supabase_migrations.schema_migrations';
  await runSql(project.env, `update ${history} set version = '0' || version`);
  expect(await runCli(['start'], hosted)).toMatchObject({ code: 1, stderr: oneLine('supabase db push') });
  await runSql(project.env, `update ${history} set version = substr(version, 2)`);

  const site = await startSite(hosted);
  await site.importCsv('one.csv', 'Address,Area\n20 Jay St,DUMBO');
  expect(fs.existsSync(path.join(hosted.DATA_DIR, 'pg'))).toBe(false);
  const [{ url }] = (await site.listings()).listings;
  const status = async (address) => (await request.get(new URL(address, site.url).href)).status();
  expect([await status(url), await status('/'), await status('/api/health')]).toEqual([200, 200, 200]);

  await project.leave();
  expect([await status(url), await status('/'), await status('/api/health'), await status('/api/listings')]).toEqual([
    200, 200, 503, 503,
  ]);
  expect(await status('/listings/not-yet-cached')).toBe(500);
  await site.stop();
  removeFolder(folder);
});
