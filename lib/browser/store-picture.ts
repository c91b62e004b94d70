import { MAX_PHOTO_BYTES } from '#lib/domain/photos/sizes';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import { postJson } from './post-json';
import { uploadFile } from './upload-file';

export const MEGABYTES = MAX_PHOTO_BYTES / 2 ** 20;
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/gif,image/tiff';

export async function storePicture<Stored>(file: File, path: string) {
  if (file.size > MAX_PHOTO_BYTES) throw new Refusal(`It is over ${MEGABYTES} MB.`);
  return postJson<Stored>(path, { upload: await uploadFile(file) });
}

export const notAdded = (file: File, error: unknown) =>
  `${file.name} was not added. ${isRefusal(error) ? error.message : 'The site could not be reached. Please try again.'}`;
