import { runCountsSchema } from '#lib/domain/imports/shapes';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Database } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { failOnError, finishRun } from './import-job';
import { BATCH_SIZE, type StagedRow } from './staged-row';

type Run = Database['public']['Tables']['import_runs']['Insert'];

/** Stages the rows of a new run, which changes nothing public, and returns its id. */
export async function stageRows(run: Run, rows: StagedRow[]) {
  const database = serviceClient();
  const { id, revision } = await resultOf(
    database
      .from('import_runs')
      .insert({ ...run, expected_rows: rows.length })
      .select('id, revision')
      .single(),
  );
  await failOnError({ id, revision }, async () => {
    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      const batch = { rows: rows.slice(start, start + BATCH_SIZE), problems: [] };
      await resultOf(
        database.rpc('stage_import_batch', { import_id: id, job_revision: revision, rows_before: start, batch }),
      );
    }
  });
  return id;
}

/** Publishes the rows whole or not at all. `published` is false when they need confirmation. */
export async function publishRows(run: Run, rows: StagedRow[]) {
  const ended = await finishRun(await stageRows(run, rows));
  if (!ended) throw new Refusal('A restore replaced the database meanwhile, so nothing was imported.', { status: 409 });
  return { sampleCleared: false, ...runCountsSchema.parse(ended.counts), published: ended.state === 'published' };
}
