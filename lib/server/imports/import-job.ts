import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { isWorking, MAX_WITHDRAWN_SHARE } from '#lib/domain/imports/run';
import { runReportSchema } from '#lib/domain/imports/shapes';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';
import { readRunRow, toOptions, type RunRow } from './run-row';
import { fetchSheet, keepSheet } from './sheet-files';
import { stageRun } from './stage-run';

export const IMPORT_ATTEMPTS = 3;
/** No step starts after this. */
const SLICE_MS = 10_000;

async function fetchRun({ id, source_url, options }: RunRow) {
  // Nobody has seen the other tabs of a source that was imported as one.
  const everyTab = Object.keys(toOptions(options).tabs ?? {}).length > 0;
  const sheet_file = await keepSheet(await fetchSheet(source_url ?? '', everyTab));
  const moved = await resultOf(
    serviceClient()
      .from('import_runs')
      .update({ state: 'staging', sheet_file })
      .match({ id, state: 'fetching' })
      .select('id'),
  );
  if (moved.length === 0) await privateBucket.remove([sheet_file]);
}

type Revision = Pick<RunRow, 'id' | 'revision'>;

const stopRun = ({ id, revision }: Revision, cause: string) =>
  resultOf(serviceClient().rpc('stop_import', { import_id: id, job_revision: revision, cause }));

const isBeingRead = ({ state, origin, staged_rows, expected_rows }: RunRow) =>
  state === 'staging' && origin !== 'command' && staged_rows < Math.max(expected_rows, 1);

async function takeStep(run: RunRow, deadline: number) {
  const step = { import_id: run.id, max_withdrawn_share: MAX_WITHDRAWN_SHARE };
  try {
    if (run.state === 'fetching') await fetchRun(run);
    else if (isBeingRead(run)) await stageRun(run, deadline);
    else await resultOf(serviceClient().rpc('advance_import', step));
  } catch (error) {
    // A busy reader says nothing about the sheet, so the job tries again.
    if (!isRefusal(error) || error.status === 503) throw error;
    await stopRun(run, error.message);
  }
}

/** False when the deadline came before the last batch. */
async function repeatUntil(deadline: number, batch: 'roll_back_edition' | 'erase_undone_listings') {
  while (await resultOf(serviceClient().rpc(batch))) if (Date.now() > deadline) return false;
  return true;
}

/** Undoes what a run that failed or was discarded had written. */
const rollBack = (deadline = Infinity) => repeatUntil(deadline, 'roll_back_edition');

/** Works on a run until it rests or the deadline passes, and returns it as it stands. Each step is safe to repeat. */
export async function advanceRun(id: string, deadline = Infinity) {
  let run = await readRunRow(id);
  while (run && isWorking(run.state) && Date.now() < deadline) {
    await takeStep(run, deadline);
    run = await readRunRow(id);
  }
  await rollBack(deadline);
  if (run?.origin === 'undo') await repeatUntil(deadline, 'erase_undone_listings');
  return run;
}

/** For a caller that waits: a run that it reports as failed must not be finished by a job later. */
export async function failOnError<Result>(run: Revision, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    // With the database away, this fails too, and the first error says why.
    await stopRun(run, String(error))
      .then(() => rollBack())
      .catch(() => {});
    throw error;
  }
}

/** Takes a command's run, a removal or an undo to its end, and throws the cause if that is a failure. */
export async function finishRun(id: string) {
  const run = await failOnError({ id, revision: 1 }, () => advanceRun(id));
  if (run?.state !== 'failed') return run;
  throw new Refusal(runReportSchema.parse(run.report).cause ?? 'Nothing was changed.', { status: 409 });
}

/** A job that names no run is there to roll one back. */
const payloadSchema = z.object({ runId: z.string(), revision: z.number() }).partial();

/** One slice. When its last try fails, tend_imports finds the run without a job, and stops it. */
export async function runImportJob({ payload }: Row<'jobs'>) {
  const { runId, revision } = payloadSchema.parse(payload);
  const deadline = Date.now() + SLICE_MS;
  if (!runId) {
    if (!(await rollBack(deadline))) await queueJob('import', randomUUID(), payload);
    return;
  }
  if ((await readRunRow(runId))?.revision !== revision) return;
  const run = await advanceRun(runId, deadline);
  if (run && run.revision === revision && isWorking(run.state)) await queueJob('import', randomUUID(), payload);
}
