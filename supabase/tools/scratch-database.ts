import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { skipWasmOptimizer } from '#cli/backend/wasm-optimizer';
import { failIn, runInWorkingOrder, type Statement } from './statements';

export const MIGRATIONS = 'supabase/migrations';

/** What Supabase has before the first migration, as far as our SQL refers to it. */
const PLATFORM = `
  create role anon; create role authenticated; create role service_role bypassrls;
  create schema auth; create schema storage;
  create table auth.users (
    id uuid primary key, email text, encrypted_password text, created_at timestamptz, last_sign_in_at timestamptz
  );
  create table auth.sessions (id uuid primary key, user_id uuid);
  create function auth.uid() returns uuid language sql stable as 'select null::uuid';
  create function auth.role() returns text language sql stable as 'select null';
  create function auth.jwt() returns jsonb language sql stable as 'select null::jsonb';
  create table storage.buckets (
    id text primary key, name text, public boolean, file_size_limit bigint, allowed_mime_types text[]
  );
  create table storage.objects (
    id uuid primary key, bucket_id text, name text, metadata jsonb, created_at timestamptz, updated_at timestamptz
  );`;

export const migrationNames = () =>
  fs
    .readdirSync(MIGRATIONS)
    .filter((name) => name.endsWith('.sql'))
    .sort();

async function emptyDatabase() {
  const database = await PGlite.create({ extensions: { pg_trgm } });
  await database.exec(PLATFORM);
  return database;
}

/** Two databases in memory: one that the migrations built, and one that the schemas built. */
export async function scratchDatabases(schemas: Statement[]) {
  skipWasmOptimizer();
  const migrated = await emptyDatabase();
  const declared = await migrated.clone();
  await runInWorkingOrder(declared, schemas);
  for (const name of migrationNames()) {
    const file = path.join(MIGRATIONS, name);
    await migrated.exec(fs.readFileSync(file, 'utf8')).catch(failIn(file));
  }
  return { migrated, declared };
}
