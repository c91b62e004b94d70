'use client';

import Link from 'next/link';
import { ListingCommute } from '#components/transit/own-commute';
import { Icon } from '#components/ui/icon';
import { LAZY_LAYOUT } from '#lib/browser/lazy-layout';
import { daysOnMarket } from '#lib/domain/listings/badges';
import type { Card } from '#lib/domain/listings/card';
import { mapsQuery } from '#lib/domain/listings/links';
import { listingPath } from '#lib/domain/listings/listing';
import { placeOf, rateText, sizeText, titleOf, TYPE_LABELS, watermarkOf } from '#lib/domain/listings/wording';
import type { Site } from '#lib/domain/site/site';
import { withCommutes } from '#lib/domain/transit/team';
import { Badges } from './badges';
import { ContactBlock } from './contact-block';
import { ListingPhoto, NoPhoto } from './listing-photo';
import { MapLink } from './map-link';
import { Rent } from './rent';
import { NearestTrain } from './subway';

const PHOTO_SIZES = '(min-width: 1024px) 410px, (min-width: 640px) 50vw, 100vw';

type Props = { listing: Card; site: Pick<Site, 'name' | 'url' | 'today'>; isEager?: boolean };

export function CardView({ listing, site, isEager }: Props) {
  const { rentPerSqFt, isSample } = listing;
  const [photo] = listing.photos;
  const title = titleOf(listing);
  const path = listingPath(listing);
  const notes = [isSample && 'Sample listing', listing.statusNote, daysOnMarket(listing, site.today)].filter(Boolean);

  return (
    <article id={`property-${listing.id}`} className="card isolate" {...LAZY_LAYOUT}>
      <div className={photo ? 'card-photo' : 'card-no-photo'}>
        {photo ? (
          <ListingPhoto
            photo={photo}
            alt={isSample ? `Drawing of a sample space at ${title}` : title}
            watermark={watermarkOf(listing, site.name)}
            sizes={PHOTO_SIZES}
            isEager={isEager}
          />
        ) : (
          <NoPhoto />
        )}
        <Badges
          listing={listing}
          today={site.today}
          className="pointer-events-none absolute inset-x-2.5 top-2.5 z-[2]"
        />
      </div>

      <div className="flex grow flex-col gap-0.5 px-4 py-3 text-sm text-muted">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-2xl text-ink">
          <Rent listing={listing} />
          <span className="text-base font-semibold">{sizeText(listing.squareFeet)}</span>
        </p>
        <h3 className="text-base font-semibold text-wrap text-ink">
          <Link href={listing.commute ? withCommutes(path) : path} prefetch={false} className="card-link line-clamp-2">
            {title}
          </Link>
        </h3>
        <p className="flex items-start justify-between gap-2">
          <span>{[TYPE_LABELS[listing.type], placeOf(listing)].join(' · ')}</span>
          <MapLink
            query={mapsQuery(listing)}
            aria-label={`Map of ${title}`}
            className="relative -my-1 flex items-center gap-0.5 py-1 hover:text-brick"
          >
            <Icon name="pin" /> Map
          </MapLink>
        </p>
        <NearestTrain listing={listing} className="mt-1" />
        <ListingCommute id={listing.id} commute={listing.commute} className="mt-1.5" />
        <p className="mt-auto flex justify-between gap-3 pt-1.5 text-xs">
          <span>{notes.join(' · ')}</span>
          {rentPerSqFt !== null && <span className="whitespace-nowrap">{rateText(rentPerSqFt)}</span>}
        </p>
      </div>
      <ContactBlock listing={listing} siteUrl={site.url} />
    </article>
  );
}
