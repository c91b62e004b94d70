import { parseInput } from '#lib/domain/parse-input';
import { releaseSchema } from '#lib/domain/shortlists/forms';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireEditor } from './access';
import type { Fields } from './edit-shortlist';

/** Gives back times that were held from the list, with all that were held together with them. */
export async function releaseHolds(fields: Fields) {
  const { list } = await requireEditor(fields.token);
  const { tourIds } = parseInput(releaseSchema, fields);
  await resultOf(serviceClient().rpc('release_shortlist_holds', { list, tour_ids: tourIds }));
}
