import type { Photo } from '#lib/domain/photos/shapes';
import { photoUrl } from '#lib/domain/photos/sizes';

export function Thumbnail({ photo, className = 'h-10 w-14' }: { photo: Photo | null; className?: string }) {
  const frame = `shrink-0 rounded-sm bg-sunken object-cover ${className}`;
  return photo ? (
    <img src={photoUrl(photo, 480)} alt="" loading="lazy" className={frame} />
  ) : (
    <span className={frame} />
  );
}
