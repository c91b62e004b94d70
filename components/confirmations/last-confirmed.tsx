import { OverlayButton } from '#components/site/overlay-button';
import { Icon } from '#components/ui/icon';
import { changeText, confirmationText } from '#lib/domain/confirmations/freshness';
import type { Freshness } from '#lib/domain/confirmations/shapes';
import type { Listing } from '#lib/domain/listings/listing';
import { toSavedListing } from '#lib/domain/listings/saved-listing';

export function LastConfirmed({ listing, freshness }: { listing: Listing; freshness: Freshness | null }) {
  if (!freshness) return null;
  return (
    <div className="mt-3 flex gap-2 px-1 text-sm">
      <Icon name={freshness.confirmedOn ? 'check' : 'info'} className="mt-0.5 text-muted" />
      <div>
        <p className="font-medium">{confirmationText(freshness)}</p>
        <p className="flex flex-wrap items-center gap-x-3 text-muted">
          {changeText(freshness)}
          <OverlayButton opens={{ name: 'report', listing: toSavedListing(listing) }} className="link min-h-6">
            Report as gone
          </OverlayButton>
        </p>
      </div>
    </div>
  );
}
