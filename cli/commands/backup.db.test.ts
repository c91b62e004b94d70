import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { addAdmin } from '#lib/server/admin/accounts';
import { getApplication } from '#lib/server/applications/queries';
import { openArchive, writeArchive } from '#lib/server/backups/archive';
import { fileSource, saveArchive } from '#lib/server/backups/archive-file';
import { importCsv, PASSWORD } from '../../supabase/tests/backend';
import { hasPostgres, newDatabase } from '../../supabase/tests/postgres';
import { SEED } from '../../supabase/tests/seed';
import {
  applyInFull,
  DOCUMENT,
  hostedSite,
  IDENTITY,
  localSite,
  newFolder,
  openedByAdmin,
  READABLE,
  UNREADABLE,
} from '../../supabase/tests/sites';

// Outside a request there is no cookie to sign in with.
jest.mock('../../lib/server/admin/session', () => ({
  requireAdmin: async () => ({ database: serviceClient() }),
}));

const OTHER_PHRASE = `${'abandon '.repeat(11)}about`;
const LATER_TABLE = `create table private.later (
  id bigint generated always as identity (start 9007199254740993) primary key, parent bigint references private.later,
  listing_id uuid references listings, facts jsonb, ratio float8, note text, bytes bytea)`;

const folder = newFolder();
const archive = path.join(folder, 'site.tgz');
const photo = async (name) => (await photoBucket.get(name))?.text();
let first, hosted, application, phrase, original;

/** A digest of each table, and the sequences, constraints, indexes and triggers. */
async function contentsOf({ sql }) {
  const tables =
    await sql(`select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'private')
    and tablename <> all ('{keyrings,content_versions,password_resets,sign_in_links,upload_parts,stopped_alerts,ended_posts,refusals,ended_memberships}')`);
  const digests = tables.map(
    ({ name }) =>
      `select '${name}' as name, md5(string_agg(t::text, '' order by t::text collate "C")) as value from ${name} as t`,
  );
  const rows = await sql(`${digests.join(' union all ')}
    union all select sequencename, private.next_value(schemaname, sequencename, 1)::text from pg_sequences where schemaname in ('public', 'private')
    union all select conrelid::regclass || conname, convalidated::text from pg_constraint where contype = 'f'
    union all select indexname, 'index' from pg_indexes where schemaname = 'public'
    union all select tgrelid::regclass || tgname, tgenabled::text from pg_trigger where not tgisinternal
    union all select email, id || coalesce(encrypted_password, '') from auth.users
    union all select bucket_id || '/' || name, metadata ->> 'mimetype' from storage.objects`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

async function succeeds(command) {
  const result = await command;
  if (result.code !== 0) throw new Error(result.stderr);
  return result;
}

beforeAll(async () => {
  [first, hosted] = await Promise.all([localSite({ embedded: true }), hostedSite()]);
  for (const site of [first, hosted]) await site.sql(LATER_TABLE);
  hosted.use();
  await importCsv('Address,Area\n9 Other St,SoHo');
  await addAdmin('admin@example.com', 'another-password');
  await photoBucket.put('other.webp', Buffer.from('other'), 'image/webp');
  await photoBucket.put('a.webp', Buffer.from('overwritten'), 'image/webp');

  first.use();
  await importCsv('Address,Area,Rent,Size\n1 Open St,DUMBO,3000,700\n2 Open St,DUMBO,4000,900');
  for (const statement of SEED.filter(
    (text) =>
      !/keyrings|into secrets|transfer|into backup|message_attachments|application_(identities|documents)/.test(text),
  ))
    await first.sql(statement);
  await first.sql(`insert into private.later (listing_id, facts, ratio, note, bytes)
    select id, 'null', 0.1::float8 + 0.2, E'a\\n"b" \\\\ é\\u2028', '\\x00ff' from listings`);
  await first.sql(
    `insert into private.later (parent, note) select (select max(id) from private.later), repeat(n::text, 200) from generate_series(1, 2500) as n`,
  );
  await addAdmin('admin@example.com', PASSWORD);
  await photoBucket.put('a.webp', Buffer.from('picture'), 'image/webp');
  application = await applyInFull();
});

test('an unattended backup asks for the phrase to be fetched, and holds nothing that opens the private data', async () => {
  expect(await first.cli(['backup', archive])).toEqual({
    code: 0,
    stdout: `${archive}\n`,
    stderr: expect.stringMatching(/^You have not been given the recovery phrase[^\n]*\n$/),
  });
  original = await contentsOf(first);
  phrase = (await succeeds(first.cli(['keys', 'phrase']))).stdout.trim();
  expect(fs.statSync(archive).mode & 0o777).toBe(0o600);

  const bytes = gunzipSync(fs.readFileSync(archive)).toString('latin1');
  expect(bytes).toContain('2 Open St');
  const secrets = Object.values(JSON.parse(fs.readFileSync(path.join(first.dataDir, 'secrets.json'), 'utf8')));
  for (const secret of [...secrets, phrase, IDENTITY.ssn, DOCUMENT]) expect(bytes).not.toContain(secret);
  expect(bytes).not.toContain('rows/public.password_resets');
});

/** A whole archive whose manifest has been changed. */
async function edited(change) {
  const { manifest, entries } = await openArchive(fileSource(archive));
  const file = path.join(newFolder(), 'edited.tgz');
  await saveArchive(file, (output) =>
    writeArchive(output, async (add) => {
      for await (const { name, bytes } of entries()) if (name.includes('/')) await add(name, bytes);
      change(manifest.layout);
      return manifest;
    }),
  );
  return file;
}

describe('a restore changes nothing', () => {
  let before;
  const everything = async () => [
    await contentsOf(hosted),
    await hosted.sql('select key_ids from keyrings where not is_current'),
  ];
  beforeAll(async () => (before = await everything()));

  function damaged(change) {
    const file = path.join(newFolder(), 'damaged.tgz');
    fs.writeFileSync(file, change(fs.readFileSync(archive)));
    return file;
  }
  const withText = (from, to) => (bytes) =>
    gzipSync(Buffer.from(gunzipSync(bytes).toString('latin1').replace(from, to), 'latin1'));

  test.each([
    ['that is cut short', () => damaged((bytes) => bytes.subarray(0, -4)), '', 'is not a whole backup'],
    ['with a changed row', () => damaged(withText('2 Open St', '3 Open St')), '', 'checksum'],
    ['of a later version', () => edited(({ migrations }) => migrations.push('29990101000000')), '', 'later version'],
    ['with a mistyped word', () => archive, `${'abandon '.repeat(11)}abuot`, 'Word 12'],
    ["with another site's phrase", () => archive, OTHER_PHRASE, 'not the recovery phrase of this backup'],
    [
      'that the database refuses half way',
      () => edited(({ columns }) => columns['public.sources'].reverse()),
      null,
      'Nothing was restored',
    ],
  ])('from an archive %s', async (_name, file, typed, message) => {
    const { code, stderr } = await hosted.cli(['restore', await file()], { RECOVERY_PHRASE: typed ?? '' });
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(await contentsOf(hosted)).toEqual(before[0]);
    if (typed !== null) expect(await everything()).toEqual(before);
    expect(fs.readdirSync(hosted.dataDir)).toEqual([]);
  });
});

test('without the phrase, all else moves to a hosted project, though a reply is lost; the phrase then opens the rest', async () => {
  const versions = () => hosted.sql('select max(version) as top, min(version) as bottom from content_versions');
  const [{ top }] = await versions();
  let replaced;
  hosted.intercept = async (url, pass) => {
    if (!url.endsWith('/replace_data')) return pass();
    await hosted.sql(
      `insert into unknown_questions (question, user_context) values ('At the last moment?', 'chatbot_interaction')`,
    );
    replaced = await contentsOf(hosted);
    await pass();
    throw new Error('The reply is lost');
  };
  const { stdout } = await succeeds(hosted.cli(['restore', archive]));
  hosted.intercept = (_url, pass) => pass();
  expect(stdout).toContain('the identity numbers of 1 application and 1 document cannot be read');
  expect(await contentsOf(hosted)).toEqual(original);
  expect((await versions())[0].bottom).toBeGreaterThan(top);
  expect(
    await hosted.sql(
      'select distinct instance_id, recovery_token, provider from auth.users join auth.identities on user_id = users.id',
    ),
  ).toEqual([{ instance_id: '00000000-0000-0000-0000-000000000000', recovery_token: '', provider: 'email' }]);

  hosted.use();
  expect([await photo('a.webp'), await photo('other.webp')]).toEqual(['picture', undefined]);
  expect(await openedByAdmin(application)).toEqual(UNREADABLE);
  expect(await getApplication(application)).toMatchObject({
    isIdentityReadable: false,
    documents: [{ isReadable: false }],
  });
  await succeeds(hosted.cli(['supabase', 'check']));
  const later = await applyInFull();

  await succeeds(hosted.cli(['keys', 'unlock'], { RECOVERY_PHRASE: phrase.toUpperCase().replaceAll(' ', ', ') }));
  expect([await openedByAdmin(application), await openedByAdmin(later)]).toEqual([READABLE, READABLE]);

  // What was set aside undoes it.
  await succeeds(hosted.cli(['restore', /is now in (.+)\.\n/.exec(stdout)[1]]));
  const { 'public.transfers': _, 'public.transfer_parts': __, ...rows } = replaced;
  const ownRows = Object.entries(rows).filter(([name]) => !name.startsWith('private/'));
  expect(await contentsOf(hosted)).toMatchObject(Object.fromEntries(ownRows));
  expect([await photo('a.webp'), await photo('other.webp')]).toEqual(['overwritten', 'other']);
  expect(await hosted.sql(`select name from storage.objects where bucket_id = 'private'`)).toEqual([]);
});

test('a restore that stopped after its transaction is finished by the next, and what it replaced is not lost', async () => {
  hosted.intercept = (url, pass) =>
    url.includes('/transfer_parts?select') ? Promise.reject(new Error('Down')) : pass();
  expect(await hosted.cli(['restore', archive])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('did not finish'),
  });
  hosted.intercept = (_url, pass) => pass();
  await hosted.sql(`update transfers set touched_at = now() - interval '1 day'`);

  const { stdout } = await succeeds(hosted.cli(['restore', archive]));
  expect(stdout).not.toContain('cannot be read');
  const aside = /is now in (\S+) and /.exec(stdout)[1];
  expect(gunzipSync(fs.readFileSync(aside)).toString()).toMatch(/overwritten[^]*9 Other St/);
  expect(await contentsOf(hosted)).toEqual(original);
});

test('a backup of a hosted project is of one moment while it is written to, and moves on with the phrase', async () => {
  hosted.use();
  await hosted.sql('update private.later set ratio = 0');
  await hosted.sql(`update admin_changes set summary = '0'`);
  let [writes, snapshots] = [0, 0];
  hosted.intercept = async (url, pass) => {
    const isSnapshot = url.endsWith('/begin_backup');
    if (isSnapshot) await photoBucket.put(`late-${++snapshots}.webp`, Buffer.from('late'), 'image/webp');
    const write = `with one as (update admin_changes set summary = '${++writes}') update private.later set ratio = ${writes} where parent is null`;
    const [reply] = await Promise.all([pass(), url.includes('/rest/') && hosted.sql(write)]);
    if (isSnapshot && snapshots === 1) await photoBucket.remove(['late-1.webp']);
    return reply;
  };
  const file = path.join(folder, 'hosted.tgz');
  expect((await succeeds(hosted.cli(['backup', file]))).stderr).toBe('');
  hosted.intercept = (_url, pass) => pass();

  const server = await localSite();
  await server.sql(LATER_TABLE);
  const { stdout } = await succeeds(server.cli(['restore', file], { RECOVERY_PHRASE: phrase }));
  expect(stdout).toMatch(/^Restored into [^\n]*\n$/);
  expect(
    await server.sql(
      'select summary from admin_changes union select ratio::text from private.later where parent is null',
    ),
  ).toHaveLength(1);
  // Links that were mailed go on working.
  expect(server.use().APP_SECRET).toBe(hosted.env.APP_SECRET);
  expect([await photo('late-1.webp'), await photo('late-2.webp')]).toEqual([undefined, 'late']);
  expect(await openedByAdmin(application)).toEqual(READABLE);
});

test('the same site needs no phrase, even after a rotation, and gets back files that its disk has lost', async () => {
  await succeeds(first.cli(['keys', 'rotate']));
  const { APP_SECRET } = first.use();
  fs.rmSync(path.join(first.dataDir, 'storage/photos/a.webp'));
  const { stderr } = await succeeds(first.cli(['backup', path.join(folder, 'lacking.tgz')]));
  expect(stderr).toContain('lacks 1 file that storage has lost: photos/a.webp');

  await succeeds(first.cli(['restore', archive]));
  expect(await contentsOf(first)).toEqual(original);
  expect(first.use().APP_SECRET).toBe(APP_SECRET);
  expect([await photo('a.webp'), await openedByAdmin(application)]).toEqual(['picture', READABLE]);
});

test('mail that has gone since the backup is not sent again', async () => {
  const sent = await first.sql(`update jobs set state = 'done' where kind = 'mail' and state = 'waiting' returning id`);
  expect(sent).not.toEqual([]);
  await succeeds(first.cli(['restore', archive]));
  expect(await first.sql(`select id from jobs where kind = 'mail' and state = 'waiting'`)).toEqual([]);
});

(hasPostgres ? test : test.skip)(
  'a restore that fails on a server leaves the files of the embedded site in its folder',
  async () => {
    const old = await localSite({ embedded: true });
    old.use();
    await photoBucket.put('a.webp', Buffer.from('the old site’s'), 'image/webp');
    await old.leave();
    const server = { DATABASE_URL: await newDatabase() };
    await succeeds(old.cli(['admin', 'add', 'first@example.com'], server));
    const broken = await edited(({ columns }) => columns['public.sources'].reverse());
    expect((await old.cli(['restore', broken], server)).stderr).toContain('Nothing was restored');
    expect(fs.readFileSync(path.join(old.dataDir, 'storage/photos/a.webp'), 'utf8')).toBe('the old site’s');
  },
);
