import { DATASET_NAMES, DATASETS, type Dataset } from '#lib/domain/records/datasets';
import { KEPT_YEARS, yearsBefore } from '#lib/domain/records/permit-scope';
import { newYorkDate } from '#lib/domain/calendar';
import { logProblem } from '#lib/gateways/log';
import { mayContact } from '#lib/gateways/ask-service';
import { settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { advanceSync, newSync, syncRunSchema } from './advance-sync';

export const canSync = (dataset: Dataset) => mayContact(settings()[dataset === 'acs' ? 'ACS_URL' : 'OPEN_DATA_ORIGIN']);

/** Starts a sync unless one is under way. With `everyDays`, only if it is due. */
export const queueSync = (dataset: Dataset, everyDays?: number) =>
  resultOf(serviceClient().rpc('queue_city_sync', { run: newSync(dataset), every_days: everyDays }));

export async function queueDueSyncs() {
  for (const dataset of DATASET_NAMES.filter(canSync)) await queueSync(dataset, DATASETS[dataset].everyDays);
  const oldest = yearsBefore(newYorkDate(new Date()), KEPT_YEARS);
  await resultOf(serviceClient().from('permits').delete().lt('issued_on', oldest));
}

/** One request of a sync. The next is a job of its own, so that no slice runs long and a wait holds nothing up. */
export async function runSyncJob(job: Row<'jobs'>) {
  const run = await advanceSync(syncRunSchema.parse(job.payload), new Date());
  if (run.state === 'failed') logProblem('sync-failed', run.cause, { dataset: run.dataset });
  if (run.state !== 'running') return;
  const run_at = new Date(Date.now() + run.waitSeconds * 1000).toISOString();
  const next = { kind: job.kind, key: `${job.kind}:after:${job.id}`, payload: run, run_at };
  await resultOf(serviceClient().from('jobs').upsert(next, { onConflict: 'key', ignoreDuplicates: true }));
}
