import { heldPhotosSchema } from '#lib/domain/submissions/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { discardPhotos } from '#lib/server/photos/held-photos';

const FORGOTTEN_AT_ONCE = 20;

export async function discardFiles(photos: string[], sheetFile?: string | null) {
  await discardPhotos(photos);
  await privateBucket.remove(sheetFile ? [sheetFile] : []);
}

/** Deletes the private photos and sheets of submissions that have been decided. */
export async function forgetSubmittedFiles() {
  const submissions = () => serviceClient().from('submissions');
  const decided = await resultOf(
    submissions()
      .select('id, photos, sheet_file')
      .neq('status', 'pending')
      .eq('has_files', true)
      .limit(FORGOTTEN_AT_ONCE),
  );
  for (const { id, photos, sheet_file } of decided) {
    await discardFiles(heldPhotosSchema.parse(photos), sheet_file);
    await resultOf(submissions().update({ photos: [], sheet_file: null }).eq('id', id));
  }
}
