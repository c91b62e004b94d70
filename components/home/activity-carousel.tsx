import { Carousel, CarouselControls, CarouselTrack } from '#components/ui/carousel';
import { SkipOnError } from '#components/ui/skip-on-error';
import type { Activity } from '#lib/domain/listings/activity';
import { toCard } from '#lib/domain/listings/card';
import { ActivityCard } from './activity-card';

const AUTOPLAY_MS = 3000;

export function ActivityCarousel({ activity }: { activity: Activity[] }) {
  if (activity.length === 0) return null;
  return (
    <section aria-labelledby="activity-title" aria-roledescription="carousel" className="-mt-4 lg:-mt-5">
      <Carousel autoplayMs={AUTOPLAY_MS}>
        <div className="mb-1 flex min-h-11 items-center justify-between">
          <h2 id="activity-title" className="font-bold tracking-tight sm:text-lg">
            Latest Market Activity
          </h2>
          <CarouselControls noun="listing" />
        </div>
        <CarouselTrack className="gap-3">
          {activity.map(({ listing, kind }, index) => (
            <SkipOnError key={listing.id}>
              <ActivityCard listing={toCard(listing)} {...{ kind, index }} />
            </SkipOnError>
          ))}
        </CarouselTrack>
      </Carousel>
    </section>
  );
}
