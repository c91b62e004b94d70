import { MAX_SAVED_LISTINGS, type SavedListing } from '#lib/domain/listings/saved-listing';
import { removeListings, savedList, saveListing } from './saved-list';
import { useSite } from './site-context';
import { showToast } from './toasts';

const ADDED_TOAST_MS = 1800;
const REMOVED_TOAST_MS = 1200;

/** Whether a space is on the visitor's list, and the way to change that. */
export function useSaved(listing: SavedListing) {
  const isEnabled = useSite().live.notepad_enabled;
  const isSaved = savedList.usePart((list) => list.some(({ id }) => id === listing.id)) && isEnabled;

  function toggle() {
    if (!isEnabled)
      return showToast('info', "We'll bring this feature back very soon. We are working on improving it.");
    if (isSaved) {
      removeListings([listing.id]);
      showToast('info', 'Removed from your list', REMOVED_TOAST_MS);
    } else if (saveListing(listing)) showToast('success', 'Added to your list', ADDED_TOAST_MS);
    else showToast('error', `Your list holds up to ${MAX_SAVED_LISTINGS} spaces. Remove one first.`);
  }
  return { isEnabled, isSaved, toggle };
}
