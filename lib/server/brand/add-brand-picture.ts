import { markName } from '#lib/domain/photos/sizes';
import { Refusal } from '#lib/domain/refusal';
import type { Picture } from '#lib/domain/site/look-schema';
import { inReader } from '#lib/gateways/reader/in-reader';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { takeUploadedPhoto } from '#lib/server/photos/add-uploaded-photo';
import { nameFor, storePhoto } from '#lib/server/photos/store-photo';

export async function storeMark(original: Buffer, kind: 'logo' | 'icon'): Promise<Picture> {
  const { copies, ...shape } = await inReader('resizeMark', { bytes: original }, kind);
  const file = await nameFor(original);
  for (const { nominalWidth, bytes } of copies) await photoBucket.put(markName(file, nominalWidth), bytes, 'image/png');
  return { file, ...shape };
}

/** Stores an upload, which shows nowhere until a brand is saved with it. */
export async function addBrandPicture(kind: string, input: unknown): Promise<Picture> {
  if (kind !== 'logo' && kind !== 'icon' && kind !== 'picture')
    throw new Refusal('A brand has a logo, an icon and a picture.', { status: 404 });
  const original = await takeUploadedPhoto(input);
  return kind === 'picture' ? storePhoto(original) : storeMark(original, kind);
}
