import { OverlayButton } from '#components/site/overlay-button';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { rentText, sizeText } from '#lib/domain/listings/wording';

/** On a phone, the rent and Tour stay in reach, in the free part of the dock. */
export function ListingBar({ listing }: { listing: Listing }) {
  return (
    <div role="group" aria-label="Rent and tour" className="listing-bar noscript:hidden print:hidden">
      <p className="min-w-0 text-xs text-muted *:block *:truncate">
        <strong className="text-[0.9375rem] leading-tight tracking-tight text-ink">{rentText(listing.rent)}</strong>
        <span>{sizeText(listing.squareFeet)}</span>
      </p>
      <OverlayButton
        opens={{ name: 'tour', listing: toSavedListing(listing) }}
        className="button button-primary shrink-0 px-3.5"
      >
        Tour
      </OverlayButton>
    </div>
  );
}
