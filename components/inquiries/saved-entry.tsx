import type { ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import type { SavedListing } from '#lib/domain/listings/saved-listing';
import { placeOf, rateText, rentText, sizeText, STATUS_LABELS } from '#lib/domain/listings/wording';

/** A listing in one short row. It opens in a new tab, so that the panel that it is in stays as it is. */
export function SavedEntry({ listing, action }: { listing: SavedListing; action?: ReactNode }) {
  // An entry from storage may lack any of these.
  const {
    id,
    slug = id,
    title,
    price = null,
    squareFootage = null,
    pricePerSqFt,
    images,
    status = 'available',
    isGone,
  } = listing;
  const warning = isGone ? 'No longer on the site' : status !== 'available' && STATUS_LABELS[status];
  return (
    <div className="flex items-start gap-3">
      <div className="panes flex h-16 w-20 shrink-0 items-center justify-center overflow-hidden rounded-md text-muted">
        {images?.[0] && !isGone ? (
          <img src={images[0]} alt="" loading="lazy" className="size-full object-cover" />
        ) : (
          <Icon name="camera" />
        )}
      </div>
      <div className="min-w-0 flex-1 text-sm">
        <a
          href={isGone ? undefined : `/listings/${slug}`}
          target="_blank"
          className="block min-h-6 text-base leading-snug font-semibold hover:text-accent"
        >
          {title}
        </a>
        <p className="text-muted">{placeOf(listing)}</p>
        <p className="flex flex-wrap gap-x-2.5">
          {[rentText(price), sizeText(squareFootage), pricePerSqFt ? rateText(pricePerSqFt) : ''].map((fact) => (
            <span key={fact}>{fact}</span>
          ))}
        </p>
        {warning && <p className="font-semibold text-brick">{warning}</p>}
      </div>
      {action}
    </div>
  );
}
