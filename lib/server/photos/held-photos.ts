import { randomUUID } from 'node:crypto';
import { Refusal } from '#lib/domain/refusal';
import { inReader } from '#lib/gateways/reader/in-reader';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { storePhoto } from './store-photo';

export const heldPhotoPath = (name: string) => `held-photos/${name}.webp`;

/** Checks and re-encodes a visitor's picture, and keeps it private until it is approved. Returns its name. */
export async function holdPhoto(original: Buffer) {
  const name: string = randomUUID();
  await privateBucket.put(heldPhotoPath(name), await inReader('reencodePhoto', { bytes: original }), 'image/webp');
  return name;
}

export async function readHeldPhoto(name: string) {
  const photo = /^[\da-f-]{36}$/.test(name) && (await privateBucket.get(heldPhotoPath(name)));
  if (!photo) throw new Refusal('There is no such photo.', { status: 404 });
  return photo;
}

/** Makes a public copy. The held one stays until it is discarded, so an approval that fails can be tried again. */
export const releasePhoto = async (name: string) =>
  storePhoto(Buffer.from(await (await readHeldPhoto(name)).arrayBuffer()));

export const discardPhotos = (names: string[]) => privateBucket.remove(names.map(heldPhotoPath));
