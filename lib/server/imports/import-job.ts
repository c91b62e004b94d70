import { randomUUID } from 'node:crypto';
import { isWorking, MAX_WITHDRAWN_SHARE } from '#lib/domain/imports/run';
import { isRefusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';
import { readRunRow, type RunRow } from './run-row';
import { fetchSheet, keepSheet } from './sheet-files';
import { stageRun } from './stage-run';

export const IMPORT_ATTEMPTS = 3;
/** No step starts after this. */
const SLICE_MS = 10_000;

async function fetchRun({ id, source_url }: RunRow) {
  const sheet_file = await keepSheet(await fetchSheet(source_url ?? ''));
  const moved = await resultOf(
    serviceClient()
      .from('import_runs')
      .update({ state: 'staging', sheet_file })
      .match({ id, state: 'fetching' })
      .select('id'),
  );
  if (moved.length === 0) await privateBucket.remove([sheet_file]);
}

async function takeStep(run: RunRow, deadline: number) {
  const database = serviceClient();
  try {
    if (run.state === 'fetching') await fetchRun(run);
    else if (run.state === 'staging') await stageRun(run, deadline);
    else await resultOf(database.rpc('apply_import', { import_id: run.id, max_withdrawn_share: MAX_WITHDRAWN_SHARE }));
  } catch (error) {
    // A busy reader says nothing about the sheet, so the job tries again.
    if (!isRefusal(error) || error.status === 503) throw error;
    await resultOf(
      database.rpc('stop_import', { import_id: run.id, job_revision: run.revision, cause: error.message }),
    );
  }
}

/** Works on a run until it rests or the deadline passes, and returns it as it stands. Each step is safe to repeat. */
export async function advanceRun(id: string, deadline = Infinity) {
  let run = await readRunRow(id);
  while (run && isWorking(run.state) && Date.now() < deadline) {
    await takeStep(run, deadline);
    run = await readRunRow(id);
  }
  return run;
}

/** One slice. When its last try fails, tend_imports finds the run without a job, and stops it. */
export async function runImportJob({ payload }: Row<'jobs'>) {
  const { runId, revision } = payload as { runId: string; revision: number };
  if ((await readRunRow(runId))?.revision !== revision) return;
  const run = await advanceRun(runId, Date.now() + SLICE_MS);
  if (run?.revision === revision && isWorking(run.state)) await queueJob('import', randomUUID(), payload);
}
