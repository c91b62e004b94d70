import { z } from 'zod';
import { editConflict, type Done } from '#lib/domain/admin/outcome';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import type { PartName } from '#lib/domain/listings/field-lists';
import { partLabels } from '#lib/domain/listings/listing-parts';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { nothingToSave } from '#lib/domain/listings/plan-edit';
import { sentText } from '#lib/domain/listings/read-listing-form';
import { titleOf } from '#lib/domain/listings/wording';
import { SPACE_LIMITS } from '#lib/domain/spaces/limits';
import { OWN_REVIEWS_PATH, REVIEWS_PATH, spacePath } from '#lib/domain/spaces/pages';
import { amend, changedParts, newSpace, revisionOf, typedTitle } from '#lib/domain/spaces/proposal';
import type { Proposal } from '#lib/domain/spaces/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Member } from '#lib/server/landlords/current-member';
import { heldNote } from '#lib/server/listings/held-note';
import { refuseOthersPhotos } from './landlord-photos';
import { planChange } from './plan-change';
import { findOpenProposal } from './queries';

type Change = Pick<Proposal, 'typed' | 'replaced' | 'released' | 'rentChange'>;
type Edit = Pick<Proposal, 'typed' | 'rentChange'> & { release?: PartName };

const savedSchema = z.object({ waits: z.boolean(), listingId: z.string().nullable() });

/** The change that the form was showing, which must not have been amended or decided since. */
async function shownProposal(member: Member, { revision }: Record<string, unknown>) {
  if (!revision) return undefined;
  const shown = await findOpenProposal(member, String(revision).split(':')[0]);
  if (!shown || revisionOf(shown) !== revision) throw editConflict();
  return shown;
}

/** The database decides whether it waits, since the desk may have turned review on a moment ago. */
async function store(member: Member, listing: ListingToEdit | null, change: Change, earlier?: Proposal) {
  const { rentChange, ...columns } = change;
  const isReady = !member.landlord.isReviewed;
  await refuseOthersPhotos(member, change.typed);
  const request = {
    member: member.id,
    sent: { ...columns, rent_change: rentChange, id: earlier?.id, version: earlier?.version, listing_id: listing?.id },
    plan: await planChange(listing, change, { isReady }),
    is_ready: isReady,
    limits: SPACE_LIMITS,
    listing_version: listing?.version,
  };
  return resultOf(serviceClient().rpc('save_landlord_space', request), savedSchema);
}

export async function addOwnSpace(member: Member, fields: Record<string, unknown>): Promise<Done> {
  const change = { ...newSpace(sentText(fields), new Date()), rentChange: 'correction' as const };
  const { listingId } = await store(member, null, change, await shownProposal(member, fields));
  const title = typedTitle(change.typed);
  if (!listingId) {
    const why = member.landlord.isReviewed ? '' : ', since someone else listed it before';
    return { done: `Sent ${title} for review${why}.`, href: REVIEWS_PATH, redirect: OWN_REVIEWS_PATH };
  }
  return {
    done: `Listed ${title}.${await heldNote(member, listingId)}`,
    href: editListingPath(listingId),
    redirect: spacePath(listingId),
  };
}

export async function saveOwnSpace(
  member: Member,
  listing: ListingToEdit,
  edit: Edit,
  fields: Record<string, unknown>,
): Promise<Done> {
  const earlier = await shownProposal(member, fields);
  const change = { ...amend(listing, edit, new Date(), earlier), rentChange: edit.rentChange };
  const parts = changedParts(listing, change);
  if (parts.length === 0 && !earlier) throw nothingToSave();
  const { waits } = await store(member, listing, change, earlier);

  const isLeased = change.typed.status === 'leased';
  const rest = parts.filter((name) => !(isLeased && name === 'status'));
  const what = [
    isLeased && 'marked it as leased',
    rest.length > 0 && (waits ? `sent the ${partLabels(rest)} for review` : `changed the ${partLabels(rest)}`),
    earlier?.putsBack && !isLeased && `${waits ? 'asked to put' : 'put'} it back on the market`,
  ];
  const done = `${titleOf(listing)}: ${what.filter(Boolean).join(', and ') || 'took back the change'}.`;
  return waits
    ? { done, href: REVIEWS_PATH }
    : { done: done + (await heldNote(member, listing.id)), href: editListingPath(listing.id) };
}
