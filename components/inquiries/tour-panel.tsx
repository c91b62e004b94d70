'use client';

import { TourChooser } from '#components/tours/tour-chooser';
import { Panel } from '#components/ui/panel';
import { closeOverlay } from '#lib/browser/overlays';
import type { SavedListing } from '#lib/domain/listings/saved-listing';
import { SavedEntry } from './saved-entry';

export default function TourPanel({ listing }: { listing: SavedListing }) {
  return (
    <Panel title="Request a Tour" placement="side" onClose={closeOverlay}>
      <div className="grid grid-cols-1 gap-5 p-5">
        <SavedEntry listing={listing} />
        <TourChooser key={listing.id} listingId={listing.id} onClose={closeOverlay} />
      </div>
    </Panel>
  );
}
