import { OverlayButton } from '#components/site/overlay-button';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';
import { STATUS_LABELS, titleOf } from '#lib/domain/listings/wording';
import type { ListedSpace } from '#lib/domain/shortlists/shortlist';

const BUTTON = 'button button-small print:hidden';

export const TourButton = ({ listing }: { listing: Listing }) => (
  <OverlayButton opens={{ name: 'tour', listing: toSavedListing(listing) }} className={BUTTON}>
    Tour<span className="sr-only"> {titleOf(listing)}</span>
  </OverlayButton>
);

export function AskButtons({ space: { listing, went, title } }: { space: ListedSpace }) {
  if (!listing || went) return null;
  return (
    <>
      <OverlayButton opens={{ name: 'inquiry', listings: [toSavedListing(listing)] }} className={BUTTON}>
        Inquire<span className="sr-only"> about {title}</span>
      </OverlayButton>
      <TourButton listing={listing} />
    </>
  );
}

/** What has happened to a space since it was added. */
export function Marks({ space: { went, rentChange, listing } }: { space: ListedSpace }) {
  const marks = [went ?? (listing?.status === 'pending' && STATUS_LABELS.pending), rentChange && 'Rent changed'];
  return (
    <span className="flex flex-wrap gap-1 pt-1 empty:hidden">
      {marks.filter(Boolean).map((mark) => (
        <span key={String(mark)} className="badge border border-current text-brick">
          {mark}
        </span>
      ))}
      {listing?.isSample && <span className="badge border border-current text-muted">Sample</span>}
    </span>
  );
}
