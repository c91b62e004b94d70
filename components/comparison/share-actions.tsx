'use client';

import { useState } from 'react';
import { OverlayButton } from '#components/site/overlay-button';
import { Icon } from '#components/ui/icon';
import { PrintButton } from '#components/ui/print-button';
import { savedList, saveListings } from '#lib/browser/saved-list';
import { useSite } from '#lib/browser/site-context';
import { showToast } from '#lib/browser/toasts';
import { plural } from '#lib/domain/format';
import { MAX_SAVED_LISTINGS, type SavedListing } from '#lib/domain/listings/saved-listing';

type Props = { listings: SavedListing[]; sharePath: string; csvPath: string };

export function ShareActions({ listings, sharePath, csvPath }: Props) {
  const saved = savedList.useValue();
  const unsaved = listings.filter(({ id }) => !saved.some((entry) => entry.id === id));
  const canSave = useSite().live.notepad_enabled && unsaved.length > 0;
  const [origin, setOrigin] = useState<string | null>(null);

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(location.origin + sharePath);
      showToast('success', 'Link copied. Anyone who has it sees these spaces and assumptions.');
    } catch {
      // The browser refused the clipboard, so the link is shown for copying by hand.
      setOrigin(location.origin);
    }
  }

  function saveAll() {
    if (saveListings(unsaved)) showToast('success', `${plural(unsaved.length, 'space')} added to your list`);
    else showToast('error', `Your list holds ${MAX_SAVED_LISTINGS} spaces. Remove some to add these.`);
  }

  return (
    <div className="flex flex-wrap gap-2 print:hidden">
      <OverlayButton opens={{ name: 'inquiry', listings }} className="button button-primary">
        Ask about {listings.length > 1 ? `these ${listings.length}` : 'this space'}
      </OverlayButton>
      <button type="button" onClick={copyLink} className="button noscript:hidden">
        <Icon name="send" /> Copy share link
      </button>
      <PrintButton />
      <a href={csvPath} download className="button">
        <span>
          <span className="max-sm:sr-only">Download</span> CSV
        </span>
      </a>
      {canSave && (
        <button type="button" onClick={saveAll} className="button noscript:hidden">
          <Icon name="plus" /> Add {unsaved.length} to My List
        </button>
      )}
      {origin && (
        <input
          readOnly
          autoFocus
          aria-label="Share link"
          value={origin + sharePath}
          onFocus={({ target }) => target.select()}
          className="input"
        />
      )}
    </div>
  );
}
