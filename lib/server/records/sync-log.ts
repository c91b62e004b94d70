import { z } from 'zod';
import type { Dataset } from '#lib/domain/records/datasets';
import type { Tally } from '#lib/domain/records/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Json, Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';

/** `file` is the name of the file that is being read, and null for the publisher. */
export type Progress = { dataset: Dataset; file: string | null; tally: Tally };

async function note(
  { dataset, file, tally }: Progress,
  state: Row<'city_syncs'>['state'],
  more: { [column: string]: Json } = {},
) {
  const row = { file, tally, state, cause: null, percent_read: null, ran_at: new Date().toISOString(), ...more };
  await resultOf(serviceClient().from('city_syncs').update(row).eq('dataset', dataset));
}

export const noteProgress = (progress: Progress, more: { cause?: string; percent_read?: number } = {}) =>
  note(progress, 'running', more);

/** `mark` is where the next sync from the publisher picks up. A file leaves it alone. */
export function noteSuccess(progress: Progress, mark: Json = null) {
  const now = new Date().toISOString();
  return note(progress, 'succeeded', { loaded_at: now, ...(progress.file === null && { synced_at: now, mark }) });
}

export function noteFailure(progress: Progress, error: unknown) {
  return note(progress, 'failed', { cause: (error as Error).message.slice(0, 500) });
}

export async function lastMark<Mark>(dataset: Dataset, schema: z.ZodType<Mark>) {
  const { mark } = await resultOf(serviceClient().from('city_syncs').select('mark').eq('dataset', dataset).single());
  // One that cannot be read costs only a sync from the start.
  return schema.safeParse(mark).data ?? null;
}

/** Has the next sync read everything again. */
export async function forgetMark(dataset: Dataset) {
  await resultOf(serviceClient().from('city_syncs').update({ mark: null }).eq('dataset', dataset));
}
