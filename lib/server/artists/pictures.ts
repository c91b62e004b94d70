import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { StoredWork } from '#lib/domain/artists/shapes';
import { PHOTO_WIDTHS, storedName } from '#lib/domain/photos/sizes';
import { isRefusal, Refusal } from '#lib/domain/refusal';
import type { Upload } from '#lib/domain/uploads/parts';
import { logProblem } from '#lib/gateways/log';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { discardPhotos, holdPhoto, readHeldPhoto } from '#lib/server/photos/held-photos';
import { storePhoto } from '#lib/server/photos/store-photo';
import { takeUpload } from '#lib/server/uploads/uploads';

export const picturesSchema = z.object({ held: z.array(z.string()), files: z.array(z.string()) });
export type Pictures = z.infer<typeof picturesSchema>;

/** Deletes private originals and public copies. */
export async function discardPictures({ held, files }: Pictures) {
  await photoBucket.remove(files.flatMap((file) => PHOTO_WIDTHS.map((width) => storedName(file, width))));
  await discardPhotos(held);
}

/** Runs `store`, which notes each picture that it makes in `made`. They are deleted again if it is refused. */
export async function withNewPictures<Result>(store: (made: Pictures) => Promise<Result>) {
  const made: Pictures = { held: [], files: [] };
  try {
    return await store(made);
  } catch (error) {
    // After any other failure the row may have been written all the same, and would need them.
    if (isRefusal(error)) await discardPictures(made).catch((cause) => logProblem('pictures-not-discarded', cause));
    throw error;
  }
}

export async function holdUpload(upload: Upload, index: number, made: Pictures) {
  try {
    const held = await holdPhoto(await takeUpload(upload));
    made.held.push(held);
    return held;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(`Picture ${index + 1}: ${error.message}`, { field: 'works', status: error.status });
  }
}

/** The work with a public copy, or without one. */
export async function showWork(work: StoredWork, isPublic: boolean, made: Pictures): Promise<StoredWork> {
  const { held, caption, file } = work;
  if (!held || (isPublic && file)) return work;
  if (!isPublic) return { held, caption };
  // Not named by content, so that taking it down cannot break another page that shows the same picture.
  const name = randomBytes(16).toString('hex');
  made.files.push(name);
  const original = Buffer.from(await (await readHeldPhoto(held)).arrayBuffer());
  return { held, caption, ...(await storePhoto(original, name)) };
}
