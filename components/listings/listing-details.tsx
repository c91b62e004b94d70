import type { ReactNode } from 'react';
import { DecidingFacts } from '#components/facts/deciding-facts';
import { ListingLocation } from '#components/map/location-map';
import { GettingThere } from '#components/transit/getting-there';
import type { Listing } from '#lib/domain/listings/listing';
import type { ListingEvent } from '#lib/domain/listings/shapes';
import { videoOf } from '#lib/domain/listings/video';
import { summaryOf, titleOf } from '#lib/domain/listings/wording';
import type { Site } from '#lib/domain/site/site';
import { Amenities, ListingFacts } from './listing-facts';
import { ListingPhoto } from './listing-photo';
import { PriceHistory } from './price-history';
import { VideoTour } from './video-tour';

function Section({ id, title, children }: { id?: string; title: string; children: ReactNode }) {
  return (
    <section id={id}>
      <h2 className="title-group mb-3">{title}</h2>
      {children}
    </section>
  );
}

type Props = { listing: Listing; history: ListingEvent[]; site: Site; watermark: string; teamNotes: string[] };

export function ListingDetails({ listing, history, site, watermark, teamNotes }: Props) {
  const { amenities, subway, ferry, floorPlan, videoUrl } = listing;
  const title = titleOf(listing);
  return (
    <>
      <Section title="About this space">
        <p className="prose mb-4 whitespace-pre-line">{listing.description ?? summaryOf(listing)}</p>
        <ListingFacts listing={listing} />
      </Section>
      <Section id="working-here" title="Working here">
        <DecidingFacts listing={listing} />
      </Section>
      {amenities.length > 0 && (
        <Section title="Amenities">
          <Amenities amenities={amenities} />
        </Section>
      )}
      {(subway ?? ferry) && (
        <Section id="getting-there" title="Getting there">
          <GettingThere {...{ listing, teamNotes }} />
        </Section>
      )}
      <ListingLocation listing={listing} />
      {videoUrl && (
        <Section title="Video">
          <VideoTour
            video={site.isOffline ? { kind: 'link', url: videoUrl } : videoOf(videoUrl)}
            href={videoUrl}
            title={title}
          />
        </Section>
      )}
      {floorPlan && (
        <Section title="Floor plan">
          <div className="relative aspect-3/2 rounded-md border bg-white">
            <ListingPhoto
              photo={floorPlan}
              alt={`Floor plan of ${title}`}
              watermark={watermark}
              sizes="(min-width: 1024px) 820px, 100vw"
              className="object-contain"
            />
          </div>
        </Section>
      )}
      <Section title="Price history">
        <PriceHistory events={history} />
      </Section>
    </>
  );
}
