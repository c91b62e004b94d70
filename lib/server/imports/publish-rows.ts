import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Database } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import type { StagedRow } from './staged-row';

export const BATCH_SIZE = 1000;

type Run = Database['public']['Tables']['import_runs']['Insert'];

export type ImportResult = {
  /** False when the run waits for confirmation of its withdrawals. */
  published: boolean;
  added: number;
  changed: number;
  unchanged: number;
  withdrawn: number;
  /** Public spaces whose new status cannot be read. */
  hidden: number;
  listedBefore: number;
  sampleCleared: boolean;
};

/** Stages the rows in batches, which changes nothing public, then publishes them in one transaction. */
export async function publishRows(run: Run, rows: StagedRow[], maxWithdrawnShare: number): Promise<ImportResult> {
  const database = serviceClient();
  const { id } = await resultOf(
    database
      .from('import_runs')
      .insert({ ...run, expected_rows: rows.length })
      .select('id')
      .single(),
  );
  try {
    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      await resultOf(
        database.rpc('stage_import_rows', { import_id: id, batch: rows.slice(start, start + BATCH_SIZE) }),
      );
    }
    return (await resultOf(
      database.rpc('publish_import', { import_id: id, max_withdrawn_share: maxWithdrawnShare }),
    )) as ImportResult;
  } catch (error) {
    const failure = {
      state: 'failed',
      report: { cause: String(error) },
      finished_at: new Date().toISOString(),
    } as const;
    await database.from('import_runs').update(failure).eq('id', id).eq('state', 'staging');
    throw error;
  }
}
