import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal } from '#lib/domain/refusal';

const PAUSE_MS = 300;

/** Tries again, since one lost request among a hundred thousand should not end a backup or a restore. */
export async function persist<T>(request: () => Promise<T>, attempts = 4): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (attempt === attempts || isRefusal(error)) throw error;
      await sleep(PAUSE_MS * attempt);
    }
  }
}
