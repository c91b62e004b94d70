'use client';

import { ListingCommute } from '#components/transit/own-commute';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { daysOnMarket } from '#lib/domain/listings/badges';
import type { Card } from '#lib/domain/listings/card';
import { mapsQuery } from '#lib/domain/listings/links';
import { listingPath } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { placeOf, rateText, sizeText, titleOf, TYPE_LABELS, watermarkOf } from '#lib/domain/listings/wording';
import type { Site } from '#lib/domain/site/site';
import { withCommutes } from '#lib/domain/transit/team';
import { Badges } from './badges';
import { CardPhotos } from './card-photos';
import { ContactBlock } from './contact-block';
import { FitLabel } from './fit-label';
import { MapLink } from './map-link';
import { Rent } from './rent';
import { SaveHeart } from './save-heart';
import { ScaleDrawing } from './scale-drawing';
import { NearestTrain } from './subway';

export type CardSite = Pick<Site, 'name' | 'url' | 'today'>;
type Props = { listing: Card; site: CardSite; isEager?: boolean };

export function CardView({ listing, site, isEager }: Props) {
  const { rentPerSqFt, isSample, photos, wanted } = listing;
  const title = titleOf(listing);
  const path = listingPath(listing);
  const notes = [isSample && 'Sample listing', listing.statusNote, daysOnMarket(listing, site.today)].filter(Boolean);

  return (
    <article id={`property-${listing.id}`} className="card isolate">
      <div className="card-photo">
        {photos.length > 0 ? (
          <CardPhotos
            key={listing.id}
            {...{ photos, isEager }}
            alt={isSample ? `Drawing of a sample space at ${title}` : title}
            watermark={watermarkOf(listing, site.name)}
          />
        ) : (
          <ScaleDrawing listing={listing} />
        )}
        <Badges listing={listing} today={site.today} className="card-badges">
          {wanted?.map((amenity) => (
            <span key={amenity} className="badge card-wanted">
              <Icon name="check" /> {amenity}
            </span>
          ))}
        </Badges>
        <SaveHeart listing={toSavedListing(listing)} />
      </div>

      <div className="card-body">
        <p className="card-rent">
          <Rent listing={listing} />
          <span className="text-base font-semibold">{sizeText(listing.squareFeet)}</span>
        </p>
        <h3 className="text-base leading-snug font-semibold text-wrap text-ink">
          <Link href={listing.commute ? withCommutes(path) : path} className="card-link line-clamp-2">
            {title}
          </Link>
        </h3>
        <p className="flex items-start justify-between gap-2">
          <span className="max-sm:truncate">{[TYPE_LABELS[listing.type], placeOf(listing)].join(' · ')}</span>
          <MapLink
            query={mapsQuery(listing)}
            aria-label={`Map of ${title}`}
            className="relative -my-1 flex shrink-0 items-center gap-0.5 py-1 hover:text-accent"
          >
            <Icon name="pin" /> Map
          </MapLink>
        </p>
        <NearestTrain listing={listing} />
        <FitLabel fit={listing.fit} />
        <ListingCommute id={listing.id} commute={listing.commute} className="mt-1.5" />
        <p className="mt-auto flex justify-between gap-3 text-xs sm:pt-1.5">
          <span>{notes.join(' · ')}</span>
          {rentPerSqFt !== null && <span className="whitespace-nowrap">{rateText(rentPerSqFt)}</span>}
        </p>
      </div>
      <ContactBlock listing={listing} siteUrl={site.url} />
    </article>
  );
}
