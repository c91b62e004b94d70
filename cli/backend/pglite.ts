// The embedded database. It depends on the insides of PGlite 0.4.5, and power-cut.db.test.ts covers that.
import fs from 'node:fs';
import path from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { flushFolder, flushTree } from '#lib/gateways/flush';
import { PARSERS, type Database, type Sql } from './database';

const UPKEEP_AFTER_BYTES = 4_000_000;
const FIRST_TABLE_TYPE = 10_000;

type Stream = { nfd?: number; node: object };
type NodeFileSystem = { realPath(node: object): string; stream_ops: { fsync?(stream: Stream): number } };

/** PGlite's file system ignores fsync. This adds it before Postgres starts, so that crash recovery flushes too. */
const flushing: Extension = {
  name: 'flushing',
  async setup(_database, options: { preRun?: unknown[] }) {
    function addFsync({ FS }: { FS: { filesystems: { NODEFS: NodeFileSystem } } }) {
      const { NODEFS } = FS.filesystems;
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) flushFolder(NODEFS.realPath(node));
        else fs.fsyncSync(nfd);
        return 0;
      };
    }
    return { emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] } };
  },
};

// -F turns fsync off. The log's usual method is fdatasync, which the file system ignores too.
const START_PARAMS = PGlite.defaultStartParams.flatMap((word) =>
  word === '-F' ? ['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'] : word,
);

/** A new database gets its name only when it is whole and flushed, so a first start that is cut short leaves none. */
async function create(folder: string) {
  const draft = `${folder}.draft`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  flushTree(draft);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.renameSync(draft, folder);
  flushFolder(path.dirname(folder));
}

/** PGlite has no autovacuum, which search needs to read from indexes alone, and no checkpointer to trim its log. */
async function upkeepOf(sql: Sql) {
  async function written() {
    const [log] = await sql<{ bytes: number }>(`select (pg_current_wal_insert_lsn() - '0/0')::float8 as bytes`);
    return log?.bytes ?? 0;
  }
  let atLastCheck = await written();
  // A command may have imported and left before its vacuum was due.
  let atLastUpkeep = -Infinity;

  return async function* upkeep() {
    const now = await written();
    const hasBurstEnded = now - atLastCheck < UPKEEP_AFTER_BYTES / 4;
    atLastCheck = now;
    if (now - atLastUpkeep < UPKEEP_AFTER_BYTES || !hasBurstEnded) return;
    const tables = await sql<{ name: string }>(
      `select oid::regclass::text as name from pg_class where relkind = 'r' and pg_relation_size(oid) > 0 and not relisshared
       and relnamespace <> all (array['pg_catalog', 'information_schema']::regnamespace[])`,
    );
    for (const { name } of tables) {
      yield;
      await sql(`vacuum ${atLastUpkeep < 0 ? '' : 'analyze'} ${name}`);
    }
    yield;
    await sql('checkpoint');
    atLastUpkeep = atLastCheck = await written();
  };
}

export async function openPglite(dataDir: string): Promise<Database> {
  const folder = path.join(dataDir, 'pg');
  if (!fs.existsSync(folder) || fs.readdirSync(folder).length === 0) await create(folder);
  const connection = await createPgliteConnection({
    url: folder,
    pgliteOptions: { extensions: { pg_trgm, flushing }, parsers: PARSERS, startParams: START_PARAMS },
  });
  await connection.driver.waitReady;
  // PGlite copies its parsers for every statement, and has one for an array of each table's rows.
  for (const type of Object.keys(connection.driver.parsers))
    if (Number(type) >= FIRST_TABLE_TYPE) delete connection.driver.parsers[type];
  const sql = async <Row>(query: string, parameters: unknown[] = []) =>
    (await connection.driver.query<Row>(query, parameters)).rows;

  return {
    connection,
    sql,
    lastValueOf: async (statements) => (await connection.driver.exec(statements)).at(-1)?.rows[0]?.value,
    // There is one connection, and no request may run inside another's transaction and role.
    requestsAtOnce: 1,
    setUp: (migrate) => migrate(),
    upkeep: await upkeepOf(sql),
    close: () => connection.close(),
  };
}
