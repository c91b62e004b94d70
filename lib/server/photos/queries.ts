import { isStoredName } from '#lib/domain/photos/sizes';
import { drawIcon } from '#lib/drawings/draw-icon';
import { drawPicture } from '#lib/drawings/draw-picture';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';

/** A stored photo, or a picture drawn from its name. */
export async function getPhoto(name: string): Promise<{ body: Blob | string; type: string } | null> {
  const body = isStoredName(name) ? await photoBucket.get(name) : (drawIcon(name) ?? drawPicture(name));
  return body ? { body, type: typeof body === 'string' ? 'image/svg+xml' : `image/${name.split('.').at(-1)}` } : null;
}
