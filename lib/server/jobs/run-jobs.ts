import { retryDelay } from '#lib/domain/jobs/back-off';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { holdJob, resumeJobs } from './held-jobs';
import { SCHEDULES } from './schedules';
import { WORKERS, type Worker } from './workers';

// No batch starts after this, and each job has its own time limit, so a slice stays under 30 s.
const SLICE_MS = 8_000;
export const LEASE_SECONDS = 120;
const SCHEDULES_EVERY_MS = 60_000;

type Kind = keyof typeof WORKERS;

async function runJob(worker: Worker, job: Row<'jobs'>) {
  const outcome = await worker.run(job).then(
    (result) => (result === 'held' ? result : {}),
    (error: Error) => {
      // The message may name a recipient, so it goes to the job's row alone.
      logProblem('job-failed', undefined, { kind: job.kind, id: job.id, attempt: job.attempts });
      return {
        failure: error.message.slice(0, 500),
        retry_seconds: worker.isFinal?.(error) ? undefined : retryDelay(job.attempts, worker),
      };
    },
  );
  if (outcome === 'held') await holdJob(job);
  else await resultOf(serviceClient().rpc('finish_job', { job_id: job.id, attempt: job.attempts, ...outcome }));
}

async function drain(kind: Kind, deadline: number) {
  const worker: Worker = WORKERS[kind];
  let ran = 0;
  while (worker.isReady?.() !== false && Date.now() < deadline) {
    const claim = { job_kind: kind, batch_size: worker.batchSize, lease_seconds: LEASE_SECONDS };
    const jobs = await resultOf(serviceClient().rpc('claim_jobs', claim));
    if (jobs.length === 0) break;
    await Promise.all(jobs.map((job) => runJob(worker, job)));
    ran += jobs.length;
  }
  return ran;
}

/** Sends what a request has just queued, without waiting for the next slice. */
export const sendQueuedMail = () =>
  drain('mail', Date.now() + SLICE_MS).catch((error) => logProblem('mail-not-started', error));

/** Starts on an import that a request has just queued. */
export const startQueuedImports = () =>
  drain('import', Date.now() + SLICE_MS).catch((error) => logProblem('import-not-started', error));

/** Deletes the files of a person who has just been erased. */
export const eraseQueuedFiles = () =>
  Promise.all([drain('erase-files', Date.now() + SLICE_MS), drain('artist-pictures', Date.now() + SLICE_MS)]).catch(
    (error) => logProblem('erasure-not-started', error),
  );

let isFirstSlice = true;

/** After a start, every held job is looked at again, since the environment may have changed. */
async function resumeHeldJobs() {
  for (const [kind, worker] of Object.entries<Worker>(WORKERS)) {
    if (!worker.mayResume || worker.isReady?.() === false) continue;
    if (isFirstSlice || (await worker.mayResume())) await resumeJobs(kind);
  }
  isFirstSlice = false;
}

let scheduledAt = 0;

async function runSchedules(now: Date) {
  scheduledAt = now.getTime();
  for (const [schedule, run] of Object.entries(SCHEDULES)) {
    await run(now).catch((error) => logProblem('schedule-failed', error, { schedule }));
  }
}

/** Runs one slice of due jobs, each kind beside the others so that photos never hold up mail. Returns how many ran. */
export async function runDueJobs({ withSchedules = false } = {}) {
  if (withSchedules || Date.now() - scheduledAt > SCHEDULES_EVERY_MS) await runSchedules(new Date());
  await resumeHeldJobs();
  const deadline = Date.now() + SLICE_MS;
  const counts = await Promise.all((Object.keys(WORKERS) as Kind[]).map((kind) => drain(kind, deadline)));
  return counts.reduce((sum, count) => sum + count);
}
