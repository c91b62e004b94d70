import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import { handMadeListing } from '#lib/domain/listings/hand-made-listing';
import { planEdit } from '#lib/domain/listings/plan-edit';
import { readNewSpace } from '#lib/domain/spaces/proposal';
import type { Proposal } from '#lib/domain/spaces/shapes';
import { releasePictures } from './landlord-photos';

/** What `private.publish_change` writes for a change. Only when it `isReady` are the change's pictures made public. */
export async function planChange(
  listing: ListingToEdit | null,
  change: Pick<Proposal, 'typed' | 'released'>,
  { isReady }: { isReady: boolean },
) {
  function planned(typed: Proposal['typed']) {
    if (!listing) return handMadeListing(readNewSpace(typed, new Date()));
    const { changes, released } = planEdit(listing, { typed, release: change.released }, new Date());
    return { changes, released };
  }
  // First as it is, so that a change that is refused makes nothing public.
  const plan = planned(change.typed);
  if (!isReady) return { ...plan, pictures: [] };
  const { typed, pictures } = await releasePictures(change.typed);
  return { ...planned(typed), pictures };
}
