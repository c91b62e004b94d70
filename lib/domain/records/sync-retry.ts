import { ServiceUnavailable } from '#lib/domain/service-unavailable';

const MAX_TRIES = { throttled: 6, failed: 3 };
const LONGEST_WAIT_SECONDS = 300;

/** Seconds until the next try after `tries` have failed in a row, doubling each time. Null when it is time to give up. */
export function syncRetryDelay(error: unknown, tries: number) {
  if (!(error instanceof ServiceUnavailable) || error.waitSeconds > LONGEST_WAIT_SECONDS) return null;
  if (tries >= MAX_TRIES[error.isThrottled ? 'throttled' : 'failed']) return null;
  return Math.max(2 ** (tries - 1), error.waitSeconds);
}
