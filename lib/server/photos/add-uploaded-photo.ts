import { z } from 'zod';
import { parseInput } from '#lib/domain/parse-input';
import { MAX_PHOTO_BYTES, uploadedPhotoUrl } from '#lib/domain/photos/sizes';
import { uploadSchemaOf } from '#lib/domain/uploads/schemas';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { takeUpload } from '#lib/server/uploads/uploads';
import { storePhoto } from './store-photo';

const requestSchema = z.object({ upload: uploadSchemaOf(MAX_PHOTO_BYTES) });

export const takeUploadedPhoto = (input: unknown) => takeUpload(parseInput(requestSchema, input).upload);

/** Makes an upload public, and gives the address that a listing or building names it by once its form is saved. */
export async function addUploadedPhoto(input: unknown) {
  const photo = await storePhoto(await takeUploadedPhoto(input));
  const url = uploadedPhotoUrl(photo);
  await resultOf(
    serviceClient()
      .from('photos')
      .upsert({ source_url: url, ...photo }),
  );
  return { url, photo };
}
