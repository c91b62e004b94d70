// A PostgreSQL server under the local backend.
import fs from 'node:fs';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { Kysely, PostgresDialect, sql as statement } from 'kysely';
import pg from 'pg';
import { PARSERS, type Database, type Sql } from './database';
import { serverFiles } from './files-folder';
import { migrationFiles, versionOf } from './migrations';
import { claimForFolder, objectToFolder } from './owning-folder';
import { recordServer, serverName } from './server-record';

const OLDEST_VERSION = 15;
const REQUESTS_AT_ONCE = 20;
const CONNECT_TIMEOUT_MS = 10_000;

const textArray = pg.types.getTypeParser(1009 as number) as (text: string) => string[];
// As PGlite reads them: bigint, timestamp, interval, name[] and date[].
const SERVER_PARSERS: typeof PARSERS = {
  ...PARSERS,
  20: Number,
  1114: String,
  1186: String,
  1003: textArray,
  1182: textArray,
};

function openPool(url: string) {
  const pool = new pg.Pool({
    connectionString: url,
    // A request that holds one connection may ask for a second.
    max: REQUESTS_AT_ONCE * 2,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    application_name: 'nyc-lofts',
    // Compiling a query costs more than any of these take.
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off',
    types: { getTypeParser: (type: number) => SERVER_PARSERS[type] ?? pg.types.getTypeParser(type) },
  });
  // A lost connection fails the query that is on it, and the pool opens another.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

const FACTS = `
  select current_setting('server_version_num')::integer / 10000 as version,
    current_setting('server_encoding') as encoding,
    exists (select from pg_namespace where nspname = 'auth' and nspowner::regrole::text like 'supabase%') as is_supabase,
    exists (select from pg_tables where schemaname = 'public') as has_tables,
    exists (select from pg_tables where schemaname = 'supabase_migrations') as has_migrations,
    (select rolsuper from pg_roles where rolname = current_user) or (
      select count(*) = 3 from pg_roles
      where rolname in ('anon', 'authenticated', 'service_role') and pg_has_role(oid, 'member')
        and rolbypassrls = (rolname = 'service_role')
    ) as has_roles`;

type Facts = { version: number; encoding: string } & Record<
  'is_supabase' | 'has_tables' | 'has_migrations' | 'has_roles',
  boolean
>;

/** Why the site must not use this database, found before anything is written to it. */
async function objection(sql: Sql, dataDir: string) {
  const isTrue = async (condition: string, ...parameters: unknown[]) =>
    (await sql(`select where ${condition}`, parameters)).length > 0;
  const [facts] = await sql<Facts>(FACTS);
  if (!facts || facts.version < OLDEST_VERSION) return `it needs PostgreSQL ${OLDEST_VERSION} or later`;
  if (facts.encoding !== 'UTF8') return `its encoding is ${facts.encoding}, and must be UTF8`;
  if (facts.is_supabase) return 'it belongs to a Supabase project. Set SUPABASE_URL instead of DATABASE_URL';
  if (!facts.has_roles)
    return 'its user must be in the roles anon, authenticated and service_role (which has bypassrls). docs/owner/deploying.md has the commands';
  if (!facts.has_tables) return null;

  const first = migrationFiles().map(versionOf)[0];
  if (
    !facts.has_migrations ||
    !(await isTrue('$1 in (select version from supabase_migrations.schema_migrations)', first))
  )
    return "it holds another program's tables. Give the site an empty database";
  const otherFolder = await objectToFolder(sql, dataDir);
  if (otherFolder) return otherFolder;
  const hasFiles = await isTrue('exists (select from storage.objects)');
  const files = serverFiles(dataDir, hasFiles);
  if (hasFiles && !fs.existsSync(files))
    return `its photos and documents are not in ${files}. Set DATA_DIR to the folder that has them, or make that folder to go on without them`;
  return null;
}

export async function openPostgres(dataDir: string, url: string): Promise<Database> {
  const pool = openPool(url);
  const sql = async <Row>(query: string, parameters: unknown[] = []) =>
    (await pool.query(query, parameters)).rows as Row[];
  // A refused connection has a code and no message.
  const cause = await objection(sql, dataDir).catch((error: NodeJS.ErrnoException) => error.message || error.code);
  if (cause) throw new Error(`The PostgreSQL database ${serverName(url)} cannot be used: ${cause}.`);

  const connection = createPostgresConnection({ url: '' });
  // The library's own driver throws outside any request when the server closes a connection that is in use.
  const kysely = (connection.kysely = new Kysely({ dialect: new PostgresDialect({ pool }) }));
  // The library would send each statement of a migration down any connection of the pool.
  connection.transaction = (statements) =>
    kysely.transaction().execute(async (transaction) => {
      for (const text of statements) await statement.raw(text).execute(transaction);
    });

  return {
    connection,
    sql,
    lastValueOf: async (statements) => [await pool.query(statements)].flat().at(-1)?.rows[0]?.value,
    // A server with files has been given its folder by now.
    filesFolder: serverFiles(dataDir, false),
    requestsAtOnce: REQUESTS_AT_ONCE,
    async setUp(migrate) {
      const guard = await pool.connect();
      await guard.query(`select pg_advisory_lock(hashtext('migrations'))`);
      await migrate().finally(() => guard.release(true));
      await connection.clearSchemaCache();
      await claimForFolder(sql, dataDir);
      await recordServer(dataDir, url);
    },
    close: () => pool.end(),
  };
}
