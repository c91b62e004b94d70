import { namesOf } from '#lib/domain/photos/sizes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { resultOf } from '#lib/gateways/supabase/result';

/** Outlasts a form left open, a cached page and most of what visitors' browsers have saved. */
const KEPT_DAYS = 30;
const DELETED_AT_ONCE = 100;
/** What is left by then waits for next week's sweep. */
const SLICE_MS = 20_000;

export async function deleteUnusedPhotos() {
  const deadline = Date.now() + SLICE_MS;
  await resultOf(serviceClient().rpc('discard_unused_photos', { kept_days: KEPT_DAYS }));
  const unused = () => serviceClient().from('unused_photos');
  do {
    const discarded = await resultOf(unused().select('file').eq('is_discarded', true).limit(DELETED_AT_ONCE));
    const files = discarded.map(({ file }) => file);
    if (files.length === 0) return;
    await photoBucket.remove(files.flatMap(namesOf));
    await resultOf(unused().delete().in('file', files));
  } while (Date.now() < deadline);
}
