import path from 'node:path';
import { isLockHeld, lockOwner, takeLock, visitLock } from '#cli/setup/lock';
import { Refusal } from '#lib/domain/refusal';
import { serverSettings, settings } from '#lib/gateways/settings';

const CALL_TIMEOUT_MS = 200_000;
const lockFile = () => path.join(settings().DATA_DIR, 'site.lock');

/** One site to a data folder. Commands find it through the lock, once `url` gives its address. */
export async function lockDataFolder(url: () => string | undefined) {
  if (await takeLock(lockFile(), (socket) => socket.end(url() ?? ''))) return;
  throw new Refusal(
    `The data folder ${settings().DATA_DIR} is locked: a site is already running on it (process ${lockOwner(lockFile())?.pid}). Stop it, or set DATA_DIR to another folder.`,
  );
}

export const isSiteRunning = () => isLockHeld(lockFile());

export async function callSite(siteUrl: string, task: 'jobs' | 'refresh') {
  const response = await fetch(`${siteUrl}/api/internal/${task}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${serverSettings().CRON_SECRET}` },
    signal: AbortSignal.timeout(CALL_TIMEOUT_MS),
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
}

/** Shows a command's effect at once. False when a site did not answer: it notices by itself when it next polls. */
export async function refreshRunningSite() {
  const { SITE_URL, SUPABASE_EMBEDDED, OFFLINE } = settings();
  const url =
    (await visitLock(lockFile()))?.url ?? (SUPABASE_EMBEDDED || OFFLINE || !process.env.SITE_URL ? null : SITE_URL);
  return (
    !url ||
    callSite(url, 'refresh').then(
      () => true,
      () => false,
    )
  );
}
