import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '#cli/setup/environment';
import { followAppSecret } from '#cli/setup/secrets';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { isLoopback, serverSettings, settings } from '#lib/gateways/settings';
import { requireMigrations } from '#lib/server/site/schema';
import { joinBackend } from './join';
import { migrationFiles } from './migrations';

const RESTART_DELAY_MS = 1_000;

async function checkSchema() {
  const { SUPABASE_URL, OFFLINE } = serverSettings();
  if (OFFLINE && !isLoopback(SUPABASE_URL)) throw new Refusal('OFFLINE=1 allows only a SUPABASE_URL on this machine.');
  await requireMigrations(migrationFiles()).catch((error: Error) => {
    throw isRefusal(error)
      ? error
      : new Refusal(`Could not use the Supabase project at ${SUPABASE_URL}: ${error.message}`);
  });
}

/** Points this process at the Supabase project in its settings, or else at the data folder's local backend. */
export async function connectBackend(): Promise<{ disconnect(): Promise<void> }> {
  const { SUPABASE_URL, DATABASE_URL, DATA_DIR, APP_SECRET, CRON_SECRET } = settings();
  if (SUPABASE_URL) {
    await checkSchema();
    return { disconnect: async () => {} };
  }

  let isWanted = true;
  async function join() {
    const joined = await joinBackend(PACKAGE_ROOT, DATA_DIR, DATABASE_URL);
    Object.assign(process.env, joined.env, APP_SECRET && { APP_SECRET }, CRON_SECRET && { CRON_SECRET });
    void joined.closed.then(rejoin);
    return joined;
  }
  async function rejoin() {
    if (!isWanted) return;
    await sleep(RESTART_DELAY_MS);
    try {
      backend = await join();
    } catch (error) {
      logProblem('backend-restart-failed', error);
      void rejoin();
    }
  }
  let backend = await join();
  if (!APP_SECRET) followAppSecret(DATA_DIR);

  return {
    disconnect() {
      isWanted = false;
      return backend.leave();
    },
  };
}
