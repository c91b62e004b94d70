// Everything that depends on the insides of @supabase/lite 0.11.0 is here, and embedded.db.test.ts covers each patch.
import path from 'node:path';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import bcrypt from 'bcryptjs';
import type { Secrets } from '#cli/setup/secrets';
import { RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { fileStorage } from './file-storage';
import { copyData } from './snapshots';

// Read as the library loads.
process.env.EXPERIMENTAL_STORAGE = '1';
process.env.DO_NOT_TRACK = '1';
const { App } = await import('@supabase/lite');
const { applyPendingMigrations } = await import('@supabase/lite/cli');
const { createPgliteConnection } = await import('@supabase/lite/pglite');

const VACUUM_AFTER_BYTES = 4_000_000;

// PostgREST sends numeric as a number, a date as YYYY-MM-DD and timestamptz as ISO 8601.
const parsers = {
  1700: Number,
  1082: String,
  1184: (text: string) => text.replace(' ', 'T').replace(/([+-]\d\d)$/, '$1:00'),
};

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

/** Opens and migrates the database. Migrations are read from supabase/migrations under the current folder. */
export async function openEmbeddedBackend(dataDir: string, secrets: Secrets) {
  const connection = await createPgliteConnection({
    url: path.join(dataDir, 'pg'),
    pgliteOptions: { extensions: { pg_trgm }, parsers },
  });
  // The library sends inside its own transaction, so reset links wait here until its request is over.
  const resets: [address: string, tokenHash: string][] = [];
  const email = {
    async send({ to, text = '' }: { to: string; text?: string }) {
      const tokenHash = /[?&]token=(\w+)&type=recovery/.exec(text)?.[1];
      if (tokenHash) resets.push([to, tokenHash]);
    },
  };
  const app = new App({
    connection,
    auth: {
      enabled: true,
      jwt_secret: secrets.JWT_SECRET,
      publishable_key: secrets.SUPABASE_PUBLISHABLE_KEY,
      secret_key: secrets.SUPABASE_SECRET_KEY,
      // A link's token is a hash of the address and this many digits. The default of six could be guessed.
      email: { otp_length: 10, otp_expiry: RESET_LINK_MINUTES * 60 },
    },
    storage: { enabled: true },
    // With `admin`, a request with no key would be the service role.
    options: { server: { admin: false, disableStudio: true }, drivers: { email } },
  });
  app._storageAdapter = fileStorage(path.join(dataDir, 'storage'));
  await app.init();
  await app.ensureSystemSchema();
  await connection.exec(ROLES);
  // Skips the GRANT ALL that the first request would run, which undoes every revoke.
  Object.assign(connection, { rlsState: 'active' });
  await applyPendingMigrations(app);

  const sql = async (query: string, parameters: unknown[] = []) =>
    (await connection.driver.query(query, parameters)).rows;

  /** What a hosted project offers its owner and the library lacks: setting a password, running SQL, and backups. */
  async function ownerRequest(request: Request): Promise<Response | null> {
    if (request.headers.get('apikey') !== secrets.SUPABASE_SECRET_KEY) return null;
    const { pathname } = new URL(request.url);
    const userId = /^\/auth\/v1\/admin\/users\/([\w-]+)$/.exec(pathname)?.[1];
    if (userId && request.method === 'PUT') {
      const { password } = (await request.json()) as { password: string };
      await sql('update auth.users set encrypted_password = $2 where id = $1', [
        userId,
        await bcrypt.hash(password, 10),
      ]);
      await sql('delete from auth.sessions where user_id = $1', [userId]);
      return Response.json({ id: userId });
    }
    if (pathname === '/snapshot' && request.method === 'POST') {
      await sql('checkpoint');
      copyData(dataDir, await request.text());
      return new Response(null, { status: 204 });
    }
    if (pathname === '/sql' && request.method === 'POST') {
      const { query, parameters } = (await request.json()) as { query: string; parameters?: unknown[] };
      return sql(query, parameters).then(Response.json, (error: Error) => new Response(error.message, { status: 400 }));
    }
    return null;
  }

  /** Hosted Supabase mails a reset link itself. Here it joins the site's own mail. */
  async function libraryRequest(request: Request) {
    const response = await app.fetch(request, { peerAddress: null });
    for (const reset of resets.splice(0)) await sql('select private.queue_password_reset($1, $2)', reset);
    return response;
  }

  // PGlite has one connection, so requests take turns: none may run inside another's transaction and role.
  let lastTurn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>) {
    const result = lastTurn.then(work);
    lastTurn = result.catch(() => {});
    return result;
  }

  const written = async () =>
    ((await sql(`select (pg_current_wal_insert_lsn() - '0/0')::float8 as bytes`))[0] as { bytes: number }).bytes;
  let atLastCheck = await written();
  // A command may have imported and left before its vacuum was due.
  let atLastVacuum = -Infinity;

  /** PGlite has no autovacuum, and search needs one to read from indexes alone. It waits for a burst of writes to end. */
  async function vacuumWhenDue() {
    const now = await written();
    const isDue = now - atLastVacuum > VACUUM_AFTER_BYTES && now - atLastCheck < VACUUM_AFTER_BYTES / 4;
    if (isDue) await sql(atLastVacuum < 0 ? 'vacuum' : 'vacuum analyze');
    atLastCheck = await written();
    if (isDue) atLastVacuum = atLastCheck;
  }

  return {
    async fetch(incoming: Request) {
      // Read first, so that a slow sender does not hold the turn.
      const body = incoming.body && (await incoming.arrayBuffer());
      const request = new Request(incoming.url, { method: incoming.method, headers: incoming.headers, body });
      return inTurn(async () => (await ownerRequest(request)) ?? libraryRequest(request));
    },
    vacuumWhenDue: () => inTurn(vacuumWhenDue),
    close: () => inTurn(() => connection.close()),
  };
}
