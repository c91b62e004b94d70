// A throw-away PostgreSQL server, set up as docs/owner/deploying.md says: the site's user owns its database and no more.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { removeFolder, runCli, scratchFolder } from '../../e2e/support/data-folder';
import { freePort } from '../../e2e/support/loopback';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** The folder of PostgreSQL's programs: on the PATH, or where Debian keeps them. */
export function findPostgres() {
  const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const debian = versions
    .filter((version) => Number(version) >= 15)
    .map((version) => path.join(DEBIAN, version, 'bin'));
  return [...process.env.PATH.split(path.delimiter), ...debian].find((folder) =>
    ['initdb', 'postgres'].every((name) => fs.existsSync(path.join(folder, name))),
  );
}

export const hasPostgres = Boolean(process.env.TEST_POSTGRES_PORT);

const urlOf = (port, user, database) => `postgres://${user}@127.0.0.1:${port}/${database}`;

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

export const asSuperuser = (text, port = process.env.TEST_POSTGRES_PORT) =>
  query(urlOf(port, 'postgres', 'postgres'), text);

/** The DATABASE_URL of a new database: a copy of the migrated one, or with `template0` an empty one. */
export async function newDatabase(template = 'migrated', port = process.env.TEST_POSTGRES_PORT) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await asSuperuser(`create database ${name} owner lofts template ${template}`, port);
  return urlOf(port, 'lofts', name);
}

/** `flushes` is for benchmarks. Tests have nothing to keep. */
export async function startPostgres({ flushes = false } = {}) {
  const [programs, folder, port] = [findPostgres(), scratchFolder(), await freePort()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) fs.chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { LC_ALL: process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8' } };
  execFileSync(path.join(programs, 'initdb'), ['-D', folder, '-U', 'postgres', '-A', 'trust', '--no-sync'], options);

  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', `port=${port}`, `fsync=${flushes}`];
  if (!flushes) settings.push('full_page_writes=off', 'wal_level=minimal', 'max_wal_senders=0');
  const server = spawn(path.join(programs, 'postgres'), ['-D', folder, ...settings.flatMap((text) => ['-c', text])], {
    ...options,
    stdio: 'ignore',
  });
  process.once('exit', () => server.kill('SIGQUIT'));
  async function stop() {
    if (server.kill('SIGQUIT')) await once(server, 'exit');
    removeFolder(folder);
  }

  let version;
  while (!(version = (await asSuperuser('show server_version', port).catch(() => null))?.rows[0].server_version)) {
    if (server.exitCode !== null) throw new Error(`PostgreSQL in ${programs} did not start.`);
    await sleep(50);
  }
  await asSuperuser(
    `create role anon; create role authenticated; create role service_role bypassrls;
     create role lofts login in role anon, authenticated, service_role`,
    port,
  );
  await asSuperuser('create database migrated owner lofts', port);
  const dataDir = scratchFolder();
  const { code, stderr } = await runCli(['admin', 'list'], {
    DATA_DIR: dataDir,
    DATABASE_URL: urlOf(port, 'lofts', 'migrated'),
  });
  removeFolder(dataDir);
  if (code !== 0) {
    await stop();
    throw new Error(stderr);
  }
  // Otherwise autovacuum would do this in each copy.
  const catalogs = await asSuperuser(
    `select string_agg(tablename, ', ') as names from pg_tables where schemaname = 'pg_catalog'`,
    port,
  );
  await query(urlOf(port, 'postgres', 'migrated'), `vacuum (freeze, analyze) ${catalogs.rows[0].names}`);
  return { port, version: version.split(' ')[0], stop };
}
