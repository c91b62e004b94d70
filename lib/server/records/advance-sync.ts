import { z } from 'zod';
import { DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { EMPTY_TALLY, addTallies } from '#lib/domain/records/tally';
import { tallySchema } from '#lib/domain/records/shapes';
import { syncRetryDelay } from '#lib/domain/records/sync-retry';
import { keysOf } from '#lib/domain/shapes';
import { noteFailure, noteProgress, noteSuccess } from './sync-log';
import { cursorSchema, syncStep } from './sync-steps';

/** A sync from the publisher, between two requests. It is plain JSON, so that a job can carry it. */
export const syncRunSchema = z.object({
  dataset: keysOf(DATASETS),
  file: z.string().nullable(),
  tally: tallySchema,
  state: z.enum(['running', 'succeeded', 'failed']),
  cursor: cursorSchema.nullable(),
  failedTries: z.number(),
  waitSeconds: z.number(),
  cause: z.string().nullable(),
});
export type SyncRun = z.infer<typeof syncRunSchema>;

const UNTROUBLED = { failedTries: 0, waitSeconds: 0, cause: null };

export const newSync = (dataset: Dataset): SyncRun => ({
  dataset,
  file: null,
  tally: EMPTY_TALLY,
  state: 'running',
  cursor: null,
  ...UNTROUBLED,
});

/** Makes one request and stores its rows. The command line and the job both call it until the run has ended. */
export async function advanceSync(run: SyncRun, now: Date): Promise<SyncRun> {
  try {
    const { tally, cursor = null, mark } = await syncStep(run.dataset, run.cursor, now);
    const next = { ...run, ...UNTROUBLED, tally: addTallies(run.tally, tally), cursor };
    await (cursor ? noteProgress(next) : noteSuccess(next, mark));
    return { ...next, state: cursor ? 'running' : 'succeeded' };
  } catch (error) {
    const failedTries = run.failedTries + 1;
    const waitSeconds = syncRetryDelay(error, failedTries);
    const cause = (error as Error).message;
    await (waitSeconds === null ? noteFailure(run, error) : noteProgress(run, { cause }));
    return {
      ...run,
      state: waitSeconds === null ? 'failed' : 'running',
      failedTries,
      waitSeconds: waitSeconds ?? 0,
      cause,
    };
  }
}
