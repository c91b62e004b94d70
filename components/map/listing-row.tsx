import { Badges } from '#components/listings/badges';
import { FitLabel } from '#components/listings/fit-label';
import { Rent } from '#components/listings/rent';
import { NearestTrain } from '#components/listings/subway';
import { CommuteLine } from '#components/transit/commute-line';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { listingPath, type Listing } from '#lib/domain/listings/listing';
import { placeOf, sizeText, titleOf, TYPE_LABELS } from '#lib/domain/listings/wording';
import { photoUrl } from '#lib/domain/photos/sizes';

type Props = { listing: Listing; today: string; id?: string; className?: string };

/** A listing in little room, for the map's list and popups. */
export function ListingRow({ listing, today, id, className }: Props) {
  const { isApproximate, mapLatitude } = listing;
  const [photo] = listing.photos;
  return (
    <article id={id} className={`group relative flex gap-3 ${className}`}>
      <div
        className={`panes relative flex min-h-22 shrink-0 items-center justify-center overflow-hidden rounded-sm ${photo ? 'w-26 sm:w-32' : 'w-14'}`}
      >
        {photo ? (
          <img src={photoUrl(photo, 480)} alt="" loading="lazy" className="absolute inset-0 size-full object-cover" />
        ) : (
          <Icon name="camera" className="text-muted" />
        )}
      </div>
      <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-0.5 text-[0.8125rem] leading-snug text-muted">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-lg leading-tight text-ink">
          <Rent listing={listing} />
          <span className="text-sm font-semibold">{sizeText(listing.squareFeet)}</span>
        </p>
        <h3 className="text-[0.9375rem] font-semibold text-wrap text-ink group-hover:text-accent">
          <Link href={listingPath(listing)} className="card-link line-clamp-2">
            {titleOf(listing)}
          </Link>
        </h3>
        <p>
          {[listing.isSample && 'Sample', TYPE_LABELS[listing.type], placeOf(listing)].filter(Boolean).join(' · ')}
          {isApproximate && (
            <em className="block">{mapLatitude === null ? 'Not on the map' : 'Approximate location'}</em>
          )}
        </p>
        <NearestTrain listing={listing} />
        <FitLabel fit={listing.fit} />
        <CommuteLine commute={listing.commute} className="mt-1" />
        {(listing.status !== 'available' || listing.reducedRent !== null) && (
          <Badges listing={listing} today={today} className="mt-1" />
        )}
      </div>
    </article>
  );
}
