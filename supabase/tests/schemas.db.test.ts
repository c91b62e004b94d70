import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { removeFolder, scratchFolder } from '../../e2e/support/data-folder';
import { testBackend } from './backend';

const backend = testBackend();
const SETUP = 'create schema private; alter default privileges revoke execute on functions from public;';
const [BEFORE, AFTER] = ['before', 'after'].map((name) => fs.readFileSync(`${__dirname}/fixtures/${name}.sql`, 'utf8'));

function dbMigration(cwd, ...flags) {
  const command = ['--import', 'tsx/esm', path.resolve('supabase/tools/main.ts'), ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

const projects = [];
afterAll(() => projects.forEach(removeFolder));

/** A project whose one migration is `BEFORE`. */
function projectWith(schema) {
  const root = scratchFolder();
  projects.push(root);
  for (const folder of ['supabase/migrations', 'supabase/schemas/desks', 'lib/gateways/supabase'])
    fs.mkdirSync(path.join(root, folder), { recursive: true });
  fs.symlinkSync(path.resolve('node_modules'), path.join(root, 'node_modules'));
  fs.writeFileSync(path.join(root, 'supabase/migrations/29990101000000_first.sql'), SETUP + BEFORE);
  fs.writeFileSync(path.join(root, 'supabase/schemas/setup.sql'), SETUP);
  fs.writeFileSync(path.join(root, 'supabase/schemas/desks/desks.sql'), schema);
  return { root, read: (file) => fs.readFileSync(path.join(root, file), 'utf8') };
}

test('the schemas and the migrations build the same database, and the generated types describe it', () => {
  expect(dbMigration('.', '--check')).toEqual({ status: 0, output: expect.stringContaining('the same database') });
});

test('the check names a missing grant, a missing or changed policy, and a table left open', () => {
  const schema = BEFORE.replace('grant select on public.desks to anon', 'alter table desks enable row level security')
    .replace('update (label)', 'update (secret)')
    .replace('grant execute on function public.one to anon;', '')
    .replace(/create policy "anyone adds".*/, '')
    .replace('using (true)', 'using (id > 0)');
  const { status, output } = dbMigration(projectWith(schema).root, '--check');
  expect(status).toBe(1);
  expect(output.match(/(?<=^ {2}).*/gm)).toEqual([
    'Only in the migrations: grant execute on one() to anon',
    'Only in the migrations: grant select on desks to anon',
    'Only in the migrations: grant update on desks.label to authenticated',
    'Only in the schemas: grant update on desks.secret to authenticated',
    'Only in the migrations: policy "anyone adds" on public.desks',
    'Not the same: policy "anyone reads" on public.desks',
    'Only in the schemas: row-level security on desks',
  ]);
});

test('a rename or a change of type is written only when the loss is allowed, and is then marked', () => {
  const { root, read } = projectWith(
    BEFORE.replace('secret text,', '')
      .replace('* 2) stored', '* 2) stored, hidden text')
      .replace('id integer', 'id smallint'),
  );
  const { status, output } = dbMigration(root, 'rename');
  expect(status).toBe(1);
  expect(output).toMatch(/can lose data:\n.*drop column secret\n.*id type smallint/);
  expect(fs.readdirSync(path.join(root, 'supabase/migrations'))).toHaveLength(1);

  expect(dbMigration(root, 'rename', '--allow-data-loss').status).toBe(0);
  expect(read('supabase/migrations/29990101000001_rename.sql')).toMatch(/-- This can lose data\.\n.*\s+drop column/);
});

test('a written migration makes every kind of change to a database that has rows', async () => {
  const { root, read } = projectWith(AFTER);
  expect(dbMigration(root, 'rooms')).toEqual({ status: 0, output: expect.stringContaining('Wrote') });
  const migration = read('supabase/migrations/29990101000001_rooms.sql');
  expect(migration).not.toMatch(/maintain|postgres|owner/i);
  expect(migration).toContain('-- A comment on a column.');
  expect(read('lib/gateways/supabase/database-types.ts')).toContain('desk_label: { Args: { desk: number }');

  for (const script of [BEFORE, `insert into public.desks values (1, 'Oak', 'kept', 3)`, migration])
    await backend.sql(`do $do$ begin execute $script$${script}$script$; end $do$`);
  expect(await backend.sql('select secret, tidy_label, area, "order" from desks')).toEqual([
    { secret: 'kept', tidy_label: 'OAK', area: 9, order: 'a "b"' },
  ]);
  const [access] = await backend.sql(`select
    has_column_privilege('anon', 'desks', 'label', 'select') as reads_label,
    has_column_privilege('anon', 'desks', 'secret', 'select') as reads_secret,
    has_column_privilege('authenticated', 'desks', 'label', 'update') as writes_label,
    has_function_privilege('anon', 'desk_count()', 'execute') as counts,
    has_function_privilege('anon', 'one()', 'execute') as calls_one`);
  expect(access).toEqual({
    reads_label: true,
    reads_secret: false,
    writes_label: true,
    counts: true,
    calls_one: false,
  });
});
