import { Icon } from '#components/ui/icon';
import { ZoomableImage } from '#components/ui/zoomable-image';
import type { Photo } from '#lib/domain/photos/shapes';
import { photoSrcSet, photoUrl } from '#lib/domain/photos/sizes';

type Props = { photo: Photo; alt: string; watermark: string; sizes: string; isEager?: boolean; className?: string };

export function ListingPhoto({ photo, isEager, ...image }: Props) {
  const loading = isEager ? ({ fetchPriority: 'high' } as const) : ({ loading: 'lazy' } as const);
  return (
    <ZoomableImage
      src={photoUrl(photo, 960)}
      srcSet={photoSrcSet(photo)}
      width={photo.width}
      height={photo.height}
      {...loading}
      {...image}
    />
  );
}

export function NoPhoto() {
  return (
    <p className="panes absolute inset-0 flex items-end justify-end gap-1.5 rounded-[inherit] p-2.5 text-xs text-muted">
      <Icon name="camera" className="mb-px" /> No Image Available
    </p>
  );
}
