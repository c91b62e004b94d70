import path from 'node:path';
import { isSiteRunning } from '#cli/launcher/running-site';
import { takeLock } from '#cli/setup/lock';
import { storeAppSecret } from '#cli/setup/secrets';
import { Refusal } from '#lib/domain/refusal';
import { serverSettings, settings } from '#lib/gateways/settings';
import { changeKeyring, siteKeyring } from '#lib/server/keys/keyring';
import { movingTo } from '#lib/server/keys/ring';

/** Whether APP_SECRET is the data folder's. Ask before connecting, which puts that one in the settings. */
export const isAppSecretGenerated = () => !settings().SUPABASE_URL && !settings().APP_SECRET;

/** Changes the data folder's APP_SECRET. At every step, the one on disk opens the keys, and so does a running site's. */
export async function changeAppSecret(next: string) {
  const { DATA_DIR, ENCRYPTION_KEY, APP_SECRET } = serverSettings();
  const lock = await takeLock(path.join(DATA_DIR, 'secrets.lock'));
  if (!lock) throw new Refusal('Another command is changing APP_SECRET.');
  try {
    await (ENCRYPTION_KEY ? siteKeyring() : changeKeyring((ring) => movingTo(ring, next, APP_SECRET)));
    await storeAppSecret(DATA_DIR, next);
    process.env.APP_SECRET = next;
    // A running site ends the change itself, once it has read the file.
    if (!(await isSiteRunning())) await siteKeyring();
  } finally {
    lock.release();
  }
}
