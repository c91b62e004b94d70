import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockOwner } from '#cli/setup/lock';
import { createAccount, passwordWorks, startSession } from '#lib/gateways/supabase/accounts';
import { anonClient, authClient, serviceClient } from '#lib/gateways/supabase/clients';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { addAdmin } from '#lib/server/admin/accounts';
import { migratedDataFolder, removeFolder } from '../../e2e/support/data-folder';
import { testBackend, importCsv } from '../../supabase/tests/backend';
import { hasPostgres } from '../../supabase/tests/postgres';
import { joinBackend } from './join';
import { runSql } from './run-sql';

describe.each([['the embedded database', true], ...(hasPostgres ? [['PostgreSQL', false]] : [])])(
  'on %s',
  (_name, embedded) => {
    const backend = testBackend({ embedded });

    test('the first request grants nothing', async () => {
      await anonClient().from('listings').select('id');
      expect(await backend.sql(`select has_table_privilege('anon', 'inquiries', 'select') as allowed`)).toEqual([
        { allowed: false },
      ]);
    });

    test("Auth's admin API makes an account, for the secret key alone", async () => {
      const account = { email: 'made@example.com', password: 'a-long-password', email_confirm: true };
      const create = (key) => authClient(key).auth.admin.createUser(account);
      expect((await create('SUPABASE_PUBLISHABLE_KEY')).error.status).toBe(401);
      expect((await create('SUPABASE_SECRET_KEY')).data.user.email).toBe(account.email);
      expect((await create('SUPABASE_SECRET_KEY')).error.message).toContain('already');
      expect(await passwordWorks(account.email, account.password)).toBe(true);
    });

    test("Auth's admin API makes a link that signs in once, for the secret key alone", async () => {
      const link = { type: 'recovery', email: 'linked@example.com' };
      const generate = (key) => authClient(key).auth.admin.generateLink(link);
      expect((await generate('SUPABASE_SECRET_KEY')).error.status).toBe(404);
      const id = await createAccount(link.email, 'a-long-password');
      expect((await generate('SUPABASE_PUBLISHABLE_KEY')).error.status).toBe(401);
      const token_hash = (await generate('SUPABASE_SECRET_KEY')).data.properties.hashed_token;
      const verify = async () => (await authClient().auth.verifyOtp({ type: 'recovery', token_hash })).data.user?.id;
      expect([await verify(), await verify()]).toEqual([id, undefined]);
      const database = authClient();
      await startSession(database, link.email);
      expect((await database.auth.getUser()).data.user.id).toBe(id);
    });

    test('a request with no key is refused, and the publishable key runs no SQL', async () => {
      const { SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY } = backend.env;
      expect((await fetch(`${SUPABASE_URL}/rest/v1/inquiries`)).status).toBe(401);
      await expect(
        runSql({ SUPABASE_URL, SUPABASE_SECRET_KEY: SUPABASE_PUBLISHABLE_KEY }, 'select 1'),
      ).rejects.toThrow();
    });

    test("requests at the same moment do not run in each other's role", async () => {
      const replies = await Promise.all(
        Array.from({ length: 30 }, (_, index) =>
          (index % 2 ? anonClient() : serviceClient()).from('content_versions').select(),
        ),
      );
      expect(replies.map(({ error }) => error?.code)).toEqual(
        replies.map((_, index) => (index % 2 ? '42501' : undefined)),
      );
    });

    test("numbers, dates and times have PostgREST's shapes", async () => {
      await importCsv('Address,Area,Rent,Size,Date Listed\n20 Jay St,DUMBO,4500,1000,2026-03-01');
      expect((await anonClient().from('listings').select('rent_per_sq_ft, date_listed, submitted_at')).data).toEqual([
        {
          rent_per_sq_ft: 54,
          date_listed: '2026-03-01',
          submitted_at: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+\+00:00$/),
        },
      ]);
    });

    test('files are kept in the data folder and come back whole', async () => {
      const bytes = Buffer.alloc(300_000, 'picture');
      await photoBucket.put('a.webp', bytes, 'image/webp');
      expect(Buffer.from(await (await photoBucket.get('a.webp')).arrayBuffer()).equals(bytes)).toBe(true);
      expect(fs.readdirSync(path.join(backend.dataDir, 'storage'))).not.toEqual([]);
    });

    test("an admin's password can be set", async () => {
      await addAdmin('admin@example.com', 'first-password');
      await addAdmin('admin@example.com', 'second-password');
      expect([
        await passwordWorks('admin@example.com', 'first-password'),
        await passwordWorks('admin@example.com', 'second-password'),
      ]).toEqual([false, true]);
    });

    test('secrets are readable by their owner alone', () => {
      expect(fs.statSync(path.join(backend.dataDir, 'secrets.json')).mode & 0o777).toBe(0o600);
    });

    test('two filters that the library would merge are refused, and others all apply', async () => {
      const topics = () => serviceClient().from('content_versions').select('topic').order('topic');
      for (const query of [
        topics().neq('topic', 'faqs').neq('topic', 'listings'),
        topics().not('topic', 'eq', 'faqs').not('topic', 'like', 'l%'),
        topics().or('topic.eq.faqs,topic.eq.listings').or('topic.eq.faqs,topic.eq.settings'),
      ])
        await expect(resultOf(query)).rejects.toThrow('would lose one of two filters');

      expect(await resultOf(topics().gt('topic', 'f').lt('topic', 'g'))).toEqual([{ topic: 'faqs' }]);
      expect(await resultOf(topics().in('topic', ['faqs', 'listings']).or('and(topic.neq.faqs,topic.neq.a)'))).toEqual([
        { topic: 'listings' },
      ]);
    });

    test.each([[[]], [['a', { b: 1 }]], ['text'], ['[1]'], [0], [false], [{ a: null }]])(
      '%j is stored as that JSON',
      async (report) => {
        const stored = serviceClient().from('import_runs').insert({ source_name: 'a', report }).select('report');
        expect(await resultOf(stored)).toEqual([{ report }]);
      },
    );

    test('a failure keeps its code', async () => {
      expect((await serviceClient().from('import_runs').insert({ source_name: 'a', state: 'odd' })).error.code).toBe(
        '23514',
      );
    });

    test("a visitor's reading call gets the library's answer by the short way, and no more rights", async () => {
      await importCsv(`Address,Area,Rent,Size,Description\n20 Jay St,DUMBO,4500,1000,O'Neill's a\\b café`);
      const search = { filters: { q: "O'Neill's a\\b café" }, sort: 'default', skip: 0, take: 9 };
      const [short, usual] = [
        await anonClient().rpc('search_listings', search),
        await serviceClient().rpc('search_listings', search),
      ];
      expect([short.data.total, short.data]).toEqual([1, usual.data]);

      const codeOf = async (name, args) => (await anonClient().rpc(name, args)).error?.code;
      expect(await codeOf('export_listings', { skip: 0, take: 9 })).toBe('42501');
      expect(await codeOf('search_listings', { ...search, take: 'many' })).toBe('22P02');
      expect(await codeOf('search_listings', { ...search, odd: 1 })).toBe('PGRST202');
      expect(await backend.sql(`select current_user = session_user as is_owner`)).toEqual([{ is_owner: true }]);
    });

    test('a request whose caller has left is not run', async () => {
      const busy = Array.from({ length: embedded ? 4 : 80 }, () => backend.sql('select 1 from pg_sleep(0.5)'));
      await sleep(300);
      await serviceClient()
        .from('content_versions')
        .insert({ topic: 'left', version: 1 })
        .abortSignal(AbortSignal.timeout(200));
      await Promise.all(busy);
      await sleep(200);
      expect(await backend.sql(`select from content_versions where topic = 'left'`)).toEqual([]);
    });
  },
);

test("processes share one backend, take over a dead one's lock, and the last to leave stops it", async () => {
  const folder = await migratedDataFolder();
  const lock = path.join(folder, 'backend.lock');
  const join = () => joinBackend(process.cwd(), folder);

  const killed = await join();
  await runSql(killed.env, `insert into content_versions values ('kept', 1)`);
  process.kill(lockOwner(lock).pid, 'SIGKILL');
  await killed.closed;

  const [first, second] = await Promise.all([join(), join()]);
  expect(first.env.SUPABASE_URL).toBe(second.env.SUPABASE_URL);
  await first.leave();
  expect(await runSql(second.env, `select version from content_versions where topic = 'kept'`)).toEqual([
    { version: 1 },
  ]);
  await second.leave();
  expect(fs.existsSync(lock)).toBe(false);
  removeFolder(folder);
});
