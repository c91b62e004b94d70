// The local backend's process. It lives while another process is connected to its lock, so it serves
// the site and any number of commands at once, and is never left behind by one that was killed.
import { once } from 'node:events';
import http from 'node:http';
import type net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { takeLock } from '#cli/setup/lock';
import { localSecrets } from '#cli/setup/secrets';
import { settings } from '#lib/gateways/settings';
import { recordedServer, serverRecord } from './server-record';
import { skipWasmOptimizer } from './wasm-optimizer';

const FIRST_USER_WAIT_MS = 5_000;
const UPKEEP_EVERY_MS = 5_000;
const [migrationsIn] = process.argv.slice(2);

async function openDatabase(dataDir: string) {
  const { DATABASE_URL } = settings();
  if (DATABASE_URL) return (await import('./postgres')).openPostgres(dataDir, DATABASE_URL);
  const server = recordedServer(dataDir);
  if (server) {
    throw new Error(
      `This site runs on the PostgreSQL database ${server}. Set DATABASE_URL, or delete ${serverRecord(dataDir)} to use the embedded one.`,
    );
  }
  if (process.env.BACKEND_IS_BRIEF) skipWasmOptimizer();
  return (await import('./pglite')).openPglite(dataDir);
}

async function keepUp(upkeep: () => Promise<void>) {
  for (;;) await sleep(UPKEEP_EVERY_MS).then(upkeep).catch(console.error);
}

async function open(dataDir: string) {
  const { openBackend } = await import('./supabase-lite');
  if (migrationsIn) process.chdir(migrationsIn);
  const backend = await openBackend(await openDatabase(dataDir), dataDir, localSecrets(dataDir));
  // A long query blocks this process, and timers that fired late would cut off the requests behind it.
  const timeouts = { keepAliveTimeout: 0, requestTimeout: 0, headersTimeout: 0 };
  const server = http.createServer(timeouts, getRequestListener(backend.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  void keepUp(backend.upkeep);
  return { backend, url: `http://127.0.0.1:${(server.address() as net.AddressInfo).port}` };
}

const { DATA_DIR } = settings();
const users = new Set<net.Socket>();
let isStopping = false;

async function stop() {
  if (isStopping) return;
  isStopping = true;
  await (await opening).backend.close();
  process.exit(0);
}

function admit(socket: net.Socket) {
  if (isStopping) return void socket.destroy();
  users.add(socket);
  const leave = async () => {
    users.delete(socket);
    await opening;
    // The last user's socket closes with this process, which tells it that the database is shut.
    if (users.size === 0) await stop();
    else socket.end();
  };
  socket.once('end', leave).once('close', leave);
  void opening.then(({ url }) => socket.write(url));
}

const opening = takeLock(path.join(DATA_DIR, 'backend.lock'), admit).then((lock) =>
  lock ? open(DATA_DIR) : process.exit(0),
);

try {
  await opening;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
setTimeout(() => users.size === 0 && stop(), FIRST_USER_WAIT_MS);
process.on('SIGINT', stop).on('SIGTERM', stop);
