import { useRef, useState } from 'react';
import { Icon } from '#components/ui/icon';
import type { Photo } from '#lib/domain/photos/shapes';
import { ListingPhoto } from './listing-photo';

const SIZES = '(min-width: 1024px) 410px, (min-width: 640px) 50vw, 100vw';

type Props = { photos: Photo[]; alt: string; watermark: string; isEager?: boolean };

/** A strip to swipe. Only the first photo is drawn until the visitor comes near it. */
export function CardPhotos({ photos, alt, watermark, isEager }: Props) {
  const strip = useRef<HTMLDivElement>(null);
  const [at, setAt] = useState<number | null>(null);
  const wake = () => setAt((now) => now ?? 0);
  const turn = (step: 1 | -1, name: string) => (
    <button
      type="button"
      aria-label={`${name} photo`}
      onClick={() =>
        strip.current?.scrollTo({ left: ((at! + step + photos.length) % photos.length) * strip.current.clientWidth })
      }
      className={`card-turn ${step === 1 ? 'right-2' : 'left-2'}`}
    >
      <Icon name={step === 1 ? 'chevron-right' : 'chevron-left'} />
    </button>
  );

  return (
    <>
      <div
        ref={strip}
        onPointerEnter={wake}
        onFocus={wake}
        onScroll={({ currentTarget }) => setAt(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))}
        className="card-strip"
      >
        {photos.map((photo, index) => (
          <div key={index} inert={index !== (at ?? 0)}>
            {index <= (at === null ? 0 : at + 1) && (
              <ListingPhoto
                {...{ photo, watermark }}
                alt={index ? `${alt}, photo ${index + 1}` : alt}
                sizes={SIZES}
                isEager={isEager && !index}
              />
            )}
          </div>
        ))}
      </div>
      {photos.length > 1 && (
        <p className="card-count">
          {(at ?? 0) + 1}/{photos.length}
        </p>
      )}
      {photos.length > 1 && at !== null && (
        <>
          {turn(-1, 'Previous')}
          {turn(1, 'Next')}
        </>
      )}
    </>
  );
}
