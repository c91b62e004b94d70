'use client';

import { Panel } from '#components/ui/panel';
import { closeOverlay } from '#lib/browser/overlays';
import type { SavedListing } from '#lib/domain/listings/saved-listing';
import { InquiryForm } from './inquiry-form';
import { SavedEntry } from './saved-entry';

/** An inquiry about the spaces of a page, which leaves My List as it is. */
export default function InquiryPanel({ listings, question }: { listings: SavedListing[]; question?: string }) {
  return (
    <Panel title="Send an Inquiry" placement="side" onClose={closeOverlay}>
      <div className="grid gap-5 p-5">
        <ul aria-label="Spaces in this inquiry" className="grid gap-3">
          {listings.map((listing) => (
            <li key={listing.id}>
              <SavedEntry listing={listing} />
            </li>
          ))}
        </ul>
        <InquiryForm
          about={listings.length === 1 ? listings[0]?.id : undefined}
          listingIds={listings.map(({ id }) => id)}
          notes={question}
          onSent={closeOverlay}
        />
      </div>
    </Panel>
  );
}
