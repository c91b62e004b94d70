import type { Done } from '#lib/domain/admin/outcome';
import { parseInput } from '#lib/domain/parse-input';
import { moderationSchema } from '#lib/domain/wanted/forms';
import { DESK_WANTED_PAGE } from '#lib/domain/wanted/pages';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

const href = `${DESK_WANTED_PAGE}?tab=all`;

/** The desk's say on a reviewed landlord's offer, a tenant's note or a whole post. */
export async function moderate({ database }: Pick<Admin, 'database'>, fields: unknown): Promise<Done> {
  const request = parseInput(moderationSchema, fields);
  switch (request.change) {
    case 'pass':
      await resultOf(database.rpc('review_wanted_offer', { offer_id: request.offerId }));
      return { done: 'Let an offer through to the tenant.', href };
    case 'refuse':
      await resultOf(database.rpc('review_wanted_offer', { offer_id: request.offerId, reason: request.reason }));
      return { done: 'Sent an offer back to its landlord.', href };
    case 'note':
      await resultOf(database.rpc('moderate_wanted_post', { post: request.postId, is_note_shown: request.isShown }));
      return { done: request.isShown ? 'Showed a tenant’s note to landlords.' : 'Kept a tenant’s note private.', href };
    case 'remove':
      await resultOf(database.rpc('moderate_wanted_post', { post: request.postId, is_removed: request.isRemoved }));
      return { done: request.isRemoved ? 'Removed a post.' : 'Put a post back.', href };
  }
}
