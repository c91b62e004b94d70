import { done, open } from '#lib/domain/launch/steps';
import { DATASET_NAMES, DATASETS } from '#lib/domain/records/datasets';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { canSync, queueSync } from '#lib/server/records/sync-job';

async function lackingRecords() {
  const rows = await resultOf(serviceClient().from('city_syncs').select('dataset, state, loaded_at'));
  return DATASET_NAMES.flatMap((dataset) => {
    const { state, loaded_at } = rows.find((row) => row.dataset === dataset) ?? {};
    return loaded_at && state !== 'failed' ? [] : { dataset, state };
  });
}

export async function recordsStep() {
  const lacking = await lackingRecords();
  if (lacking.length === 0) return done('Lots, permits and the survey have been loaded.');
  const groups = Object.entries({ 'Could not be updated': 'failed', 'Being fetched': 'running', 'Never loaded': null });
  const sentences = groups.flatMap(([label, state]) => {
    const names = lacking.filter((one) => (one.state ?? null) === state).map(({ dataset }) => DATASETS[dataset].name);
    return names.length > 0 ? `${label}: ${names.join('; ')}.` : [];
  });
  return { ...open(sentences.join(' ')), isUnderWay: lacking.some(({ state }) => state === 'running') };
}

export async function fetchLackingRecords() {
  const lacking = (await lackingRecords()).map(({ dataset }) => dataset);
  if (lacking.length > 0 && !lacking.some(canSync))
    throw new Refusal('The site is set to work offline, so these can come only from files.');
  const started = [];
  for (const dataset of lacking.filter(canSync)) if (await queueSync(dataset)) started.push(DATASETS[dataset].name);
  if (started.length === 0) throw new Refusal('They are all loaded, or being fetched already.');
  return { done: `Started to fetch ${started.join('; ')}.`, href: '/admin/city-records' };
}
