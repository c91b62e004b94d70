import { randomUUID } from 'node:crypto';
import { joinBackend } from '#cli/backend/join';
import { runSql } from '#cli/backend/run-sql';
import { readListings } from '#lib/domain/imports/read-listings';
import { parseTable } from '#lib/gateways/sheets/parse-table';
import { createAccount } from '#lib/gateways/supabase/accounts';
import { authClient } from '#lib/gateways/supabase/clients';
import { addAdmin } from '#lib/server/admin/accounts';
import { adminOf } from '#lib/server/admin/current-admin';
import { importListings } from '#lib/server/imports/import-listings';
import { storePart } from '#lib/server/uploads/uploads';
import { migratedDataFolder, removeFolder, scratchFolder } from '../../e2e/support/data-folder';
import { hasPostgres, newDatabase } from './postgres';

/**
 * Gives a test file a backend of its own, and points the app's clients at it. It is on the PostgreSQL server that
 * global-setup.ts started, if any, unless `embedded` asks for PGlite.
 */
export function testBackend({ embedded = false } = {}) {
  const backend = {
    dataDir: '',
    databaseUrl: undefined,
    env: {},
    sql: (query, parameters = []) => runSql(backend.env, query, parameters),
  };
  let joined;
  beforeAll(async () => {
    if (hasPostgres && !embedded) backend.databaseUrl = await newDatabase();
    backend.dataDir = backend.databaseUrl ? scratchFolder() : await migratedDataFolder();
    joined = await joinBackend(process.cwd(), backend.dataDir, backend.databaseUrl);
    backend.env = joined.env;
    Object.assign(process.env, joined.env, { SMTP_URL: '', SITE_URL: '' });
  });
  afterAll(async () => {
    await joined?.leave();
    removeFolder(backend.dataDir);
  });
  return backend;
}

export const PASSWORD = 'a-test-password';

/** A client that acts as this account, which has `PASSWORD`. */
export async function signedIn(email) {
  const client = authClient();
  const { error } = await client.auth.signInWithPassword({ email, password: PASSWORD });
  if (error) throw error;
  return client;
}

export async function newAdmin(email = 'admin@example.com') {
  await addAdmin(email, PASSWORD);
  return adminOf(await signedIn(email));
}

/** Someone who is signed in and has no role, in the shape of an admin. */
export async function newStranger(email = 'tenant@example.com') {
  await createAccount(email, PASSWORD);
  return { email, database: await signedIn(email) };
}

const options = { map: {}, set: {} };
export const readCsv = async (text) => readListings(await parseTable(Buffer.from(text)), options, new Date());

export const importCsv = async (text, { source = 'sheet', confirm = false } = {}) =>
  importListings({ source, url: null, options, report: await readCsv(text), confirm });

/** Sends a small file, and gives what a form names it by. */
export async function uploaded(bytes) {
  const id = randomUUID();
  await storePart({ id, part: 0 }, bytes, 'admin');
  return { id, size: bytes.length };
}

export const emptyCatalogue = (backend) =>
  backend.sql('truncate buildings, sources, import_runs, photos, jobs cascade');
