import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { removeFolder, runCli, scratchFolder } from '../../e2e/support/data-folder';
import { testBackend } from '../../supabase/tests/backend';
import { asSuperuser, hasPostgres, newDatabase, query } from '../../supabase/tests/postgres';

(hasPostgres ? describe : describe.skip)('on a PostgreSQL server', () => {
  const backend = testBackend();
  const other = scratchFolder();
  afterAll(() => removeFolder(other));

  const bump = (topic) => serviceClient().from('content_versions').update({ version: 7 }).eq('topic', topic);
  const waitingForLock = `from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`;

  /** Runs `work` while another connection holds a row. */
  async function whileLocked(work) {
    const holder = new pg.Client(backend.databaseUrl);
    await holder.connect();
    await holder.query(`begin; select from content_versions where topic = 'faqs' for update`);
    await work().finally(() => holder.end());
  }
  async function untilOneWaits() {
    while ((await backend.sql(`select ${waitingForLock}`)).length === 0) await sleep(20);
  }

  test("a write that waits for a lock holds up no other request, and fails at Supabase's limit", () =>
    whileLocked(async () => {
      const waiting = bump('faqs').then();
      await untilOneWaits();
      expect((await bump('listings')).error).toBeNull();
      expect(await backend.sql(`select ${waitingForLock}`)).toHaveLength(1);
      expect((await waiting).error.code).toMatch(/^(55P03|57014)$/);
    }));

  test('connections that the server closes fail only the request that was on one', () =>
    whileLocked(async () => {
      const waiting = bump('faqs').then();
      await untilOneWaits();
      await query(
        backend.databaseUrl,
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = 'nyc-lofts' and datname = current_database()`,
      );
      expect((await waiting).status).toBe(500);
      expect((await anonClient().from('listings').select('id')).data).toEqual([]);
    }));

  async function refusal(env) {
    const { code, stderr } = await runCli(['admin', 'list'], { DATA_DIR: other, ...env });
    expect(code).toBe(1);
    return stderr;
  }

  test("another program's database is left alone", async () => {
    const DATABASE_URL = await newDatabase('template0');
    await query(DATABASE_URL, 'create table theirs ()');
    expect(await refusal({ DATABASE_URL })).toContain("holds another program's tables");
    expect((await query(DATABASE_URL, `select from pg_namespace where nspname = 'auth'`)).rows).toEqual([]);
    expect(await refusal({ DATABASE_URL, DATA_DIR: backend.dataDir })).toContain('not the one in DATABASE_URL');
  });

  test('a user without the roles is told so, and no message has the password', async () => {
    await asSuperuser('create role plain login');
    const message = await refusal({ DATABASE_URL: backend.databaseUrl.replace('lofts@', 'plain:hunter22@') });
    expect(message).toContain('must be in the roles');
    expect(message).not.toContain('hunter22');
  });

  test('a database is not used with another folder, even one that has files of its own', async () => {
    const wrong = { DATA_DIR: path.join(other, 'wrong'), DATABASE_URL: backend.databaseUrl };
    fs.mkdirSync(path.join(wrong.DATA_DIR, 'storage'), { recursive: true });
    const message = await refusal(wrong);
    expect(message).toContain(`another data folder, last seen at ${backend.dataDir},`);

    const [, id, file] = /write (\S+) into (\S+) to go on/.exec(message);
    fs.writeFileSync(file, `${id}\n`);
    expect((await runCli(['admin', 'list'], wrong)).code).toBe(0);
  });

  test('an empty database is not backed up as if it were the site', async () => {
    const [DATABASE_URL, file] = [await newDatabase('template0'), path.join(other, 'empty.tgz')];
    const { code, stderr } = await runCli(['backup', file], { DATA_DIR: other, DATABASE_URL });
    expect([code, stderr]).toEqual([1, expect.stringContaining('does not hold a site that runs on')]);
    expect(fs.existsSync(file)).toBe(false);
    expect((await query(DATABASE_URL, `select from pg_tables where schemaname = 'public'`)).rows).toEqual([]);
  });

  test('a database is not used without its files, nor a folder without its database', async () => {
    fs.copyFileSync(path.join(backend.dataDir, 'folder-id'), path.join(other, 'folder-id'));
    await photoBucket.put('a.webp', Buffer.from('a picture'), 'image/webp');
    expect(await refusal({ DATABASE_URL: backend.databaseUrl })).toContain('photos and documents are not in');

    fs.copyFileSync(path.join(backend.dataDir, 'database-server'), path.join(other, 'database-server'));
    expect(await refusal()).toContain('Set DATABASE_URL');
    expect(fs.existsSync(path.join(other, 'pg'))).toBe(false);
  });
});
