import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { DATASET_NAMES, DATASETS } from '#lib/domain/records/datasets';
import { tallySchema } from '#lib/domain/records/shapes';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { canSync, queueSync } from './sync-job';
import { forgetMark } from './sync-log';

export async function getSyncStatus() {
  const { database } = await requireAdmin();
  const rows = await resultOf(
    database.from('city_syncs').select('dataset, state, file, percent_read, tally, cause, ran_at, loaded_at'),
  );
  return DATASET_NAMES.flatMap((dataset) =>
    rows
      .filter((row) => row.dataset === dataset)
      .map((row) => ({ ...row, dataset, tally: tallySchema.nullable().parse(row.tally), canSync: canSync(dataset) })),
  );
}

const startSchema = z.object({
  dataset: z.enum(DATASET_NAMES, 'There is no such dataset.'),
  full: z.string().optional(),
});

export async function startSync(input: unknown) {
  const { dataset, full } = parseInput(startSchema, input);
  const { name } = DATASETS[dataset];
  if (full) await forgetMark(dataset);
  if (!(await queueSync(dataset))) throw new Refusal(`${name} is being updated already.`);
  return { done: `Started a sync of ${name}.`, href: '/admin/city-records' };
}
