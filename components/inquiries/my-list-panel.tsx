'use client';

import { useState } from 'react';
import { TeamLists } from '#components/shortlists/team-lists';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Panel } from '#components/ui/panel';
import { closeOverlay } from '#lib/browser/overlays';
import { removeListings, savedList } from '#lib/browser/saved-list';
import { comparisonUrl } from '#lib/domain/comparison/share-link';
import { plural } from '#lib/domain/format';
import type { SavedListing } from '#lib/domain/listings/saved-listing';
import { InquiryForm } from './inquiry-form';
import { ListSummary } from './list-summary';
import { SavedEntry } from './saved-entry';

const RemoveButton = ({ listing: { id, title } }: { listing: SavedListing }) => (
  <button
    type="button"
    aria-label={`Remove ${title}`}
    onClick={() => removeListings([id])}
    className="icon-button text-muted"
  >
    <Icon name="close" />
  </button>
);

export default function MyListPanel() {
  const list = savedList.useValue();
  const [wantsInquiry, setWantsInquiry] = useState(false);
  const askable = list.filter(({ isGone }) => !isGone);
  const isInquiring = wantsInquiry && askable.length > 0;
  const clearAll = () => removeListings(list.map(({ id }) => id));

  return (
    <Panel
      title={isInquiring ? 'Send an Inquiry' : 'My List'}
      description={`${plural(list.length, 'space')} saved`}
      placement="side"
      onClose={closeOverlay}
    >
      {isInquiring ? (
        <div className="grid gap-4 p-5 pt-3">
          <button
            type="button"
            autoFocus
            onClick={() => setWantsInquiry(false)}
            className="flex min-h-8 items-center gap-1.5 justify-self-start text-sm font-semibold hover:text-accent"
          >
            <Icon name="arrow-left" /> Back
          </button>
          <ul aria-label="Spaces in this inquiry" className="divide-y border-y">
            {askable.map((listing) => (
              <li key={listing.id} className="flex items-center justify-between gap-3 text-sm font-semibold">
                {listing.title} <RemoveButton listing={listing} />
              </li>
            ))}
          </ul>
          <ListSummary listings={askable} />
          <InquiryForm
            listingIds={askable.map(({ id }) => id)}
            onSent={() => {
              clearAll();
              closeOverlay();
            }}
          />
        </div>
      ) : list.length === 0 ? (
        <div className="grid gap-4 p-5">
          <Notice icon="notepad" title="Your list is empty">
            Add properties to compare and inquire about multiple listings at once.
          </Notice>
          <TeamLists listingIds={[]} />
        </div>
      ) : (
        <>
          <ul className="flex-1 divide-y overflow-y-auto pr-2 pl-5">
            {list.map((listing) => (
              <li key={listing.id} className="py-3.5">
                <SavedEntry listing={listing} action={<RemoveButton listing={listing} />} />
              </li>
            ))}
          </ul>
          <div className="grid gap-3 border-t p-5">
            {askable.length > 1 && <ListSummary listings={askable} />}
            {askable.length > 0 && (
              <Link
                href={comparisonUrl(askable.map(({ id }) => id))}
                onClick={closeOverlay}
                className="button button-ink"
              >
                Compare and share <Icon name="arrow-right" />
              </Link>
            )}
            <TeamLists listingIds={askable.map(({ id }) => id)} />
            <div className="flex gap-3">
              <button type="button" onClick={clearAll} className="button">
                Clear All
              </button>
              {askable.length > 0 && (
                <button type="button" onClick={() => setWantsInquiry(true)} className="button button-primary flex-1">
                  Proceed to Inquiry
                </button>
              )}
            </div>
          </div>
        </>
      )}
    </Panel>
  );
}
