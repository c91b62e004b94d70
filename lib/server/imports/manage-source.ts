import { z } from 'zod';
import { sourceFormSchema } from '#lib/domain/imports/choices';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { finishRun } from './import-job';
import { areaOf, countUse, shownName, storedName, theirs, type Importer } from './importer';

type Form = Record<string, unknown>;

const REMOVED = 'This source has been removed.';
const sourceSchema = z.object({ id: z.uuid(REMOVED) });
const editSchema = sourceFormSchema.extend({ ...sourceSchema.shape, version: z.coerce.number().int().max(1e9) });
const removalSchema = z.object({ runId: z.string(), withdrawn: z.number() });

async function sourceOf(importer: Importer, form: Form) {
  const { id } = parseInput(sourceSchema, form);
  const [source] = await resultOf(
    serviceClient()
      .from('sources')
      .select('name')
      .match({ id, is_manual: false, ...theirs(importer) })
      .is('removed_at', null),
  );
  if (!source) throw new Refusal(REMOVED, { status: 404 });
  return { id, name: shownName(source.name, areaOf(importer)) };
}

export async function editSource(importer: Importer, form: Form) {
  await sourceOf(importer, form);
  const { id, version, name, syncMinutes } = parseInput(editSchema, form);
  const changes = { name: await storedName(importer, name), syncMinutes };
  await resultOf(serviceClient().rpc('edit_source', { source: id, seen_version: version, changes }));
  return { id, name };
}

export async function pauseSource(importer: Importer, form: Form, isPaused: boolean) {
  const source = await sourceOf(importer, form);
  await resultOf(serviceClient().from('sources').update({ is_paused: isPaused }).eq('id', source.id));
  return source;
}

export async function syncSource(importer: Importer, form: Form) {
  const source = await sourceOf(importer, form);
  await countUse(importer, 'sheets');
  const runId = await resultOf(serviceClient().rpc('start_sync', { source: source.id, admin_email: importer.email }));
  if (!runId) throw new Refusal('This source is a file. Upload a new version of it instead.');
  return { ...source, runId };
}

export async function removeSource(importer: Importer, form: Form) {
  const { id, name } = await sourceOf(importer, form);
  const { runId, withdrawn } = await resultOf(serviceClient().rpc('start_removal', { source: id }), removalSchema);
  await finishRun(runId);
  // A removal deletes its own run, so only the source tells whether it happened.
  const left = await resultOf(serviceClient().from('sources').select('id').eq('id', id).is('removed_at', null));
  if (left.length > 0)
    throw new Refusal('The removal was interrupted, and the source is still there.', { status: 409 });
  return { name, withdrawn };
}

export async function retryPhotos(importer: Importer, form: Form) {
  const source = await sourceOf(importer, form);
  await countUse(importer, 'sheets');
  return { ...source, retried: await resultOf(serviceClient().rpc('retry_source_photos', { source: source.id })) };
}
