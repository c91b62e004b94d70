import { Icon } from '#components/ui/icon';
import { useSaved } from '#lib/browser/use-saved';
import type { SavedListing } from '#lib/domain/listings/saved-listing';

export function SaveHeart({ listing }: { listing: SavedListing }) {
  const { isEnabled, isSaved, toggle } = useSaved(listing);
  if (!isEnabled) return null;
  return (
    <button
      type="button"
      aria-label={`Save ${listing.title}`}
      aria-pressed={isSaved}
      onClick={toggle}
      className="card-heart noscript:hidden"
    >
      <Icon name="heart" />
    </button>
  );
}
