import { placeSchema, type Place } from '#lib/domain/backups/place';
import { settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

export const planTable = () => serviceClient().from('backup_plan');

async function firstPlan() {
  await resultOf(planTable().upsert({ id: true }, { ignoreDuplicates: true }));
  const [row] = await resultOf(planTable().select());
  if (!row) throw new Error('The backup plan was not stored.');
  return row;
}

/** Where and how often backups are made, and how many are kept. */
export async function readPlan() {
  const row = (await resultOf(planTable().select()))[0] ?? (await firstPlan());
  return { ...row, place: placeSchema.parse(row.place) };
}

/** Why backups would not last in such a place on this host, or null. */
export function whyUnusable(kind: Place['kind']) {
  if (kind === 'bucket') return null;
  if (process.env.VERCEL) return 'Vercel keeps no files, so a folder would not last. Choose a bucket.';
  return kind === 'data-folder' && !settings().SUPABASE_EMBEDDED
    ? 'With a Supabase project, each instance has its own data folder, which may not last. Choose a bucket, or a folder that all instances share.'
    : null;
}
