import { logProblem } from './log';
import { settings } from './settings';

const TIMEOUT_MS = 5_000;

/** Empties the HTTP cache in front of this process, if there is one. Should that fail, it forgets by itself soon. */
export async function purgeReplies() {
  const url = settings().REPLY_CACHE_PURGE_URL;
  if (!url) return;
  await fetch(url, { method: 'PURGE', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error) =>
    logProblem('replies-not-purged', error),
  );
}
