import fs from 'node:fs';
import type { App } from '@supabase/lite';
import manifest from '../../package.json' with { type: 'json' };
import type { Sql } from './database';
import { versionOf } from './migrations';

// As on hosted Supabase, the roles exist and have nothing on new tables.
const ROLES = `
  do $$ declare name text; begin
    foreach name in array array['anon', 'authenticated', 'service_role'] loop
      if not exists (select from pg_roles where rolname = name) then
        execute format('create role %I nologin %s', name, case name when 'service_role' then 'bypassrls' else '' end);
      end if;
    end loop;
    grant usage on schema public, auth, storage to anon, authenticated, service_role;
    grant all on all tables in schema storage to anon, authenticated, service_role;
    grant execute on all functions in schema auth, storage to anon, authenticated, service_role;
  end $$`;

/** Says which version of the library made its own tables. */
const MARK = `@supabase/lite ${manifest.dependencies['@supabase/lite']}`;

async function isUpToDate(sql: Sql) {
  const marked = `select where obj_description(to_regnamespace('supabase_migrations'), 'pg_namespace') = $1`;
  if ((await sql(marked, [MARK])).length === 0) return false;
  const applied = await sql<{ version: string }>('select version from supabase_migrations.schema_migrations');
  const versions = new Set(applied.map(({ version }) => version));
  return fs.readdirSync('supabase/migrations').every((file) => versions.has(versionOf(file)));
}

/** Migrations are read from supabase/migrations under the current folder. */
export async function migrate(app: App, sql: Sql) {
  await app.init();
  // The library would send hundreds of statements to find that there is nothing to do.
  if (await isUpToDate(sql)) return;
  await app.ensureSystemSchema();
  await sql(ROLES);
  await (await import('@supabase/lite/cli')).applyPendingMigrations(app);
  await sql(`do $$ begin comment on schema supabase_migrations is '${MARK}';
    exception when insufficient_privilege then null; end $$`);
}
