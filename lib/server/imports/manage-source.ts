import { z } from 'zod';
import { sourceFormSchema } from '#lib/domain/imports/choices';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { finishRun } from './import-job';

type Form = Record<string, unknown>;

const REMOVED = 'This source has been removed.';
const sourceSchema = z.object({ id: z.uuid(REMOVED) });
const editSchema = sourceFormSchema.extend({ ...sourceSchema.shape, version: z.coerce.number().int().max(1e9) });
const removalSchema = z.object({ runId: z.string(), name: z.string(), withdrawn: z.number() });

async function sourceOf(form: Form) {
  const { id } = parseInput(sourceSchema, form);
  const [source] = await resultOf(
    serviceClient().from('sources').select('id, name').eq('id', id).is('removed_at', null),
  );
  if (!source) throw new Refusal(REMOVED, { status: 404 });
  return source;
}

export async function editSource(form: Form) {
  const { id, version, ...changes } = parseInput(editSchema, form);
  await resultOf(serviceClient().rpc('edit_source', { source: id, seen_version: version, changes }));
  return { id, name: changes.name };
}

export async function pauseSource(form: Form, isPaused: boolean) {
  const source = await sourceOf(form);
  await resultOf(serviceClient().from('sources').update({ is_paused: isPaused }).eq('id', source.id));
  return source;
}

export async function syncSource(form: Form, adminEmail: string) {
  const source = await sourceOf(form);
  const runId = await resultOf(serviceClient().rpc('start_sync', { source: source.id, admin_email: adminEmail }));
  if (!runId) throw new Refusal('This source is a file. Upload a new version of it instead.');
  return { ...source, runId };
}

export async function removeSource(form: Form) {
  const { id } = parseInput(sourceSchema, form);
  const { runId, ...removed } = await resultOf(serviceClient().rpc('start_removal', { source: id }), removalSchema);
  await finishRun(runId);
  // A removal deletes its own run, so only the source tells whether it happened.
  const left = await resultOf(serviceClient().from('sources').select('id').eq('id', id).is('removed_at', null));
  if (left.length > 0)
    throw new Refusal('The removal was interrupted, and the source is still there.', { status: 409 });
  return removed;
}

export async function retryPhotos(form: Form) {
  const source = await sourceOf(form);
  return { ...source, retried: await resultOf(serviceClient().rpc('retry_source_photos', { source: source.id })) };
}
