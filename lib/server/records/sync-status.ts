import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { DATASET_NAMES, DATASETS } from '#lib/domain/records/datasets';
import { tallySchema } from '#lib/domain/records/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { canSync, queueSync } from './sync-job';

export async function getSyncStatus() {
  const { database } = await requireAdmin();
  const rows = await resultOf(
    database.from('city_syncs').select('dataset, state, file, tally, cause, ran_at, loaded_at'),
  );
  return DATASET_NAMES.flatMap((dataset) =>
    rows
      .filter((row) => row.dataset === dataset)
      .map((row) => ({ ...row, dataset, tally: tallySchema.nullable().parse(row.tally), canSync: canSync(dataset) })),
  );
}

export async function startSync(name: unknown) {
  const dataset = parseInput(z.enum(DATASET_NAMES, 'There is no such dataset.'), name);
  await queueSync(dataset);
  return { done: `Started a sync of ${DATASETS[dataset].name}.`, href: '/admin/city-records' };
}
