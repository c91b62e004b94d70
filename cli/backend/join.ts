import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { visitLock } from '#cli/setup/lock';
import { localSecrets } from '#cli/setup/secrets';
import { Refusal } from '#lib/domain/refusal';
import { makeFolder } from '#lib/gateways/flush';
import { recordedServer, serverName } from './server-record';

/** @supabase/lite reads these as it loads. */
const LIBRARY_SETTINGS = { EXPERIMENTAL_STORAGE: '1', DO_NOT_TRACK: '1' };

function spawnBackend(packageRoot: string, dataDir: string, logFile: string, databaseUrl = '', migrationsIn = '') {
  const log = fs.openSync(logFile, 'a');
  const child = spawn(process.execPath, ['cli/backend/bin.mjs', migrationsIn], {
    cwd: packageRoot,
    env: { ...process.env, DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...LIBRARY_SETTINGS },
    // Ctrl-C on one command must not take the database from the site.
    detached: true,
    stdio: ['ignore', log, log],
  });
  fs.closeSync(log);
  child.unref();
  return child;
}

/**
 * Joins the data folder's backend, starting it when there is none: on the server at `databaseUrl`, or else on the
 * embedded database. `env` is what points the app at it. `migrationsIn` is a folder with other supabase/migrations.
 */
export async function joinBackend(packageRoot: string, dataDir: string, databaseUrl?: string, migrationsIn?: string) {
  makeFolder(dataDir);
  const logFile = path.join(dataDir, 'backend.log');
  let child: ChildProcess | undefined;

  for (;;) {
    const visit = await visitLock(path.join(dataDir, 'backend.lock'));
    if (visit) {
      const inUse = recordedServer(dataDir);
      if (databaseUrl && inUse !== serverName(databaseUrl)) {
        visit.socket.end();
        throw new Refusal(
          `${dataDir} is in use with ${inUse ?? 'the embedded database'}, not the one in DATABASE_URL. Stop that site first, or set DATA_DIR to another folder.`,
        );
      }
      const closed = new Promise<void>((resolve) => visit.socket.once('close', () => resolve()));
      const { SUPABASE_PUBLISHABLE_KEY, SUPABASE_SECRET_KEY, APP_SECRET, CRON_SECRET } = localSecrets(dataDir);
      const env = {
        SUPABASE_URL: visit.url,
        SUPABASE_EMBEDDED: '1',
        SUPABASE_PUBLISHABLE_KEY,
        SUPABASE_SECRET_KEY,
        APP_SECRET,
        CRON_SECRET,
      };
      const leave = () => {
        visit.socket.end();
        return closed;
      };
      return { env, closed, leave };
    }
    if (child?.exitCode || child?.signalCode) {
      const cause = fs.readFileSync(logFile, 'utf8').trim().split('\n').at(-1);
      throw new Refusal(`The backend in ${dataDir} did not start: ${cause || 'it was stopped'}`);
    }
    // It exits with 0 when another one got the lock first, which may have been on its way out.
    if (!child || child.exitCode === 0) child = spawnBackend(packageRoot, dataDir, logFile, databaseUrl, migrationsIn);
    await sleep(50);
  }
}
