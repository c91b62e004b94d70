import { z } from 'zod';
import { count } from '#lib/domain/format';
import type { ListingText } from '#lib/domain/listings/listing-text';
import { uploadedPhotoUrl } from '#lib/domain/photos/sizes';
import { Refusal } from '#lib/domain/refusal';
import { heldNamesOf, heldUrl, withPublicUrls } from '#lib/domain/spaces/held-pictures';
import { DECISION_DAYS, SPACE_LIMITS } from '#lib/domain/spaces/limits';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Member } from '#lib/server/landlords/current-member';
import { addUploadedPhoto, takeUploadedPhoto } from '#lib/server/photos/add-uploaded-photo';
import { discardPhotos, holdPhoto, readHeldPhoto, releasePhoto } from '#lib/server/photos/held-photos';

/** A day longer than the draft of a form that names one. */
const UNUSED_DAYS = 8;
const FORGOTTEN_AT_ONCE = 50;

const held = () => serviceClient().from('landlord_photos');
const heldFor = ({ landlord }: Member) => held().select('name').eq('landlord_id', landlord.id);

/** A reviewed landlord's picture stays private, and so has no public copy to show. */
export async function addLandlordPhoto(member: Member, input: unknown) {
  const { id, isReviewed } = member.landlord;
  const limit = { scope: 'landlord-photos', subject: id, allowed: SPACE_LIMITS.photosPerHour, window_seconds: 3600 };
  await resultOf(serviceClient().rpc('count_request', limit));
  if (!isReviewed) return addUploadedPhoto(input);

  const { heldPhotos } = SPACE_LIMITS;
  if ((await resultOf(heldFor(member).range(heldPhotos - 1, heldPhotos - 1))).length > 0)
    throw new Refusal(`At most ${count(heldPhotos)} photos are kept for review at a time.`, { status: 429 });
  const name = await holdPhoto(await takeUploadedPhoto(input));
  await resultOf(held().insert({ name, landlord_id: id }));
  return { url: heldUrl(name), photo: null };
}

export async function readLandlordPhoto(member: Member, name: string) {
  const isTheirs = z.guid().safeParse(name).success && (await resultOf(heldFor(member).eq('name', name))).length > 0;
  if (!isTheirs) throw new Refusal('There is no such photo.', { status: 404 });
  return readHeldPhoto(name);
}

export async function refuseOthersPhotos(member: Member, typed: Partial<ListingText>) {
  const names = heldNamesOf(typed);
  if (names.length > 0 && (await resultOf(heldFor(member).in('name', names))).length < names.length)
    throw new Refusal('One of these pictures is no longer stored. Remove any that does not show, and add it again.');
}

/** Makes public copies of the private pictures in a change, and names those instead. */
export async function releasePictures(typed: Partial<ListingText>) {
  const pictures = [];
  const urls = new Map<string, string>();
  for (const name of heldNamesOf(typed)) {
    const photo = await releasePhoto(name);
    urls.set(name, uploadedPhotoUrl(photo));
    pictures.push({ url: uploadedPhotoUrl(photo), ...photo });
  }
  return { typed: withPublicUrls(typed, urls), pictures };
}

/** Deletes old decisions, and the private pictures that nothing can name any more. */
export async function forgetOldProposals() {
  const ages = { decided_days: DECISION_DAYS, draft_days: UNUSED_DAYS, take: FORGOTTEN_AT_ONCE };
  const names = await resultOf(serviceClient().rpc('tend_proposals', ages));
  if (names.length === 0) return;
  await discardPhotos(names);
  await resultOf(held().delete().in('name', names));
}
