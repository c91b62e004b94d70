import { createHash, randomBytes } from 'node:crypto';
import { storedName } from '#lib/domain/photos/sizes';
import { inReader } from '#lib/gateways/reader/in-reader';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { resultOf } from '#lib/gateways/supabase/result';

/** By content, so that a picture is stored once. A copy that had fallen out of use gets its full time again. */
export async function nameFor(original: Buffer) {
  const file = createHash('sha256').update(original).digest('hex').slice(0, 32);
  const renewal = serviceClient().from('unused_photos').update({ unused_since: new Date().toISOString() });
  const [earlier] = await resultOf(renewal.eq('file', file).select('is_discarded'));
  return earlier?.is_discarded ? randomBytes(16).toString('hex') : file;
}

/** Checks and re-encodes a picture, and makes it public at each width. */
export async function storePhoto(original: Buffer, name?: string) {
  const copies = await inReader('resizePhoto', { bytes: original });
  const file = name ?? (await nameFor(original));
  for (const { nominalWidth, bytes } of copies)
    await photoBucket.put(storedName(file, nominalWidth), bytes, 'image/webp');
  const { width, height } = copies.reduce((largest, copy) => (copy.width > largest.width ? copy : largest));
  return { file, width, height };
}
