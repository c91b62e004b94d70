import { LRUCache } from 'lru-cache';
import { drawingCopyOf, isStoredName } from '#lib/domain/photos/sizes';
import { drawIcon } from '#lib/drawings/draw-icon';
import { drawPicture } from '#lib/drawings/draw-picture';
import { rasterize } from '#lib/gateways/rasterize';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';

/** A browser parses and paints an SVG on its main thread, which stalls a phone on a page of them. It decodes WebP apart. */
const drawingCopies = new LRUCache<string, Blob>({
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: (copy) => copy.size,
  async fetchMethod(name) {
    const wanted = drawingCopyOf(name);
    const svg = wanted && drawPicture(wanted.file);
    return svg ? new Blob([new Uint8Array(await rasterize(svg, wanted.width))]) : undefined;
  },
});

/** A stored photo, or a picture drawn from its name. */
export async function getPhoto(name: string): Promise<{ body: Blob | string; type: string } | null> {
  const body = isStoredName(name)
    ? await photoBucket.get(name)
    : (drawIcon(name) ?? drawPicture(name) ?? (await drawingCopies.fetch(name)));
  return body ? { body, type: typeof body === 'string' ? 'image/svg+xml' : `image/${name.split('.').at(-1)}` } : null;
}
