import { DATASET_NAMES, DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { KEPT_YEARS, yearsBefore } from '#lib/domain/records/permit-scope';
import { newYorkDate } from '#lib/domain/calendar';
import { logProblem } from '#lib/gateways/log';
import { mayContact } from '#lib/gateways/ask-service';
import { settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';
import { advanceSync, newSync, syncRunSchema } from './advance-sync';
import { advanceFileLoad, fileRunSchema } from './uploaded-file';

export const canSync = (dataset: Dataset) => mayContact(settings()[dataset === 'acs' ? 'ACS_URL' : 'OPEN_DATA_ORIGIN']);

/** Starts a sync unless one is under way. With `everyDays`, only if it is due. Says whether it did. */
export const queueSync = (dataset: Dataset, everyDays?: number) =>
  resultOf(serviceClient().rpc('queue_city_sync', { run: newSync(dataset), every_days: everyDays }));

export async function queueDueSyncs() {
  for (const dataset of DATASET_NAMES.filter(canSync)) await queueSync(dataset, DATASETS[dataset].everyDays);
  const oldest = yearsBefore(newYorkDate(new Date()), KEPT_YEARS);
  await resultOf(serviceClient().from('permits').delete().lt('issued_on', oldest));
}

export const SYNC_ATTEMPTS = 5;

async function advanceFromPublisher(payload: unknown) {
  const run = await advanceSync(syncRunSchema.parse(payload), new Date());
  if (run.state === 'failed') logProblem('sync-failed', run.cause, { dataset: run.dataset });
  return run.state === 'running' ? run : null;
}

/**
 * One request of a sync, or one slice of a file. The next is a job of its own, so that no slice runs long and a wait
 * holds nothing up.
 */
export async function runSyncJob(job: Row<'jobs'>) {
  const fileRun = fileRunSchema.safeParse(job.payload).data;
  const run = await (fileRun
    ? advanceFileLoad(fileRun, new Date(), job.attempts >= SYNC_ATTEMPTS)
    : advanceFromPublisher(job.payload));
  if (!run) return;
  const waitSeconds = 'waitSeconds' in run ? run.waitSeconds : 0;
  await queueJob(job.kind, `after:${job.id}`, run, new Date(Date.now() + waitSeconds * 1000));
}
