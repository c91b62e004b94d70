import { SHORTLIST_KEPT_DAYS } from '#lib/domain/shortlists/limits';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { deleteLoosePhotos } from './photos';

/** The privacy page states this period. */
export async function forgetOldShortlists(now: Date) {
  const before = new Date(now.getTime() - SHORTLIST_KEPT_DAYS * 86_400_000).toISOString();
  await resultOf(serviceClient().from('shortlists').delete().lt('changed_at', before));
  await deleteLoosePhotos(now);
}
