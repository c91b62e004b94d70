import { Carousel, CarouselControls, CarouselTrack } from '#components/ui/carousel';
import { plural } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { titleOf } from '#lib/domain/listings/wording';
import { ListingPhoto, NoPhoto } from './listing-photo';

export function Gallery({ listing, watermark }: { listing: Listing; watermark: string }) {
  const { photos, isSample } = listing;
  if (photos.length === 0) {
    return (
      <div className="relative h-24 rounded-md border lg:h-36">
        <NoPhoto />
      </div>
    );
  }
  const noun = isSample ? 'drawing' : 'photo';
  return (
    <Carousel>
      <CarouselTrack className="gap-2 rounded-md">
        {photos.map((photo, index) => (
          <li
            key={index}
            className={`relative aspect-3/2 rounded-md bg-sunken ${photos.length > 1 ? 'w-[94%]' : 'w-full'}`}
          >
            <ListingPhoto
              photo={photo}
              alt={`${titleOf(listing)}, ${noun} ${index + 1} of ${photos.length}`}
              watermark={watermark}
              sizes="(min-width: 1024px) 820px, 100vw"
              isEager={index === 0}
              className={photo.height > photo.width ? 'object-contain' : undefined}
            />
          </li>
        ))}
      </CarouselTrack>
      <div className="flex min-h-9 items-center justify-between text-sm text-muted">
        {plural(photos.length, isSample ? 'sample drawing' : noun)}
        {photos.length > 1 && <CarouselControls noun={noun} />}
      </div>
    </Carousel>
  );
}
