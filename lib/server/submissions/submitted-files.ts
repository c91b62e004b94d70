import { Refusal } from '#lib/domain/refusal';
import { heldPhotosSchema } from '#lib/domain/submissions/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { discardPhotos } from '#lib/server/photos/held-photos';
import { readSubmission } from './submission-row';

const FORGOTTEN_AT_ONCE = 20;

export async function discardFiles(photos: string[], sheetFile?: string | null) {
  await discardPhotos(photos);
  await privateBucket.remove(sheetFile ? [sheetFile] : []);
}

const submissions = () => serviceClient().from('submissions');

async function forget(id: string, photos: string[], sheetFile: string | null) {
  await discardFiles(photos, sheetFile);
  await resultOf(submissions().update({ photos: [], sheet_file: null }).eq('id', id));
}

/** Deletes the private photos and sheets of decided submissions. An approved sheet stays until its rows are settled. */
export async function forgetSubmittedFiles() {
  const decided = await resultOf(
    submissions()
      .select('id, photos, sheet_file')
      .neq('status', 'pending')
      .eq('has_files', true)
      .or(`status.eq.declined,outcome.is.null,file_kept_until.lt.${new Date().toISOString()}`)
      .limit(FORGOTTEN_AT_ONCE),
  );
  for (const { id, photos, sheet_file } of decided) await forget(id, heldPhotosSchema.parse(photos), sheet_file);
}

/** The operator's word that nothing more of an approved sheet belongs on the site. */
export async function forgetSheet({ database }: Admin, id: unknown) {
  const submission = await readSubmission(database, id);
  if (submission?.status !== 'approved')
    throw new Refusal('This submission is not approved. Reload the page.', { status: 409 });
  await forget(submission.id, submission.photos, submission.sheetFile);
  return submission;
}
