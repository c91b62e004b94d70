import type { ReactNode } from 'react';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { editBuildingPath } from '#lib/domain/buildings/managed-building';
import { dateText } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ListingToEdit } from '#lib/domain/listings/admin-shapes';
import { listingPath } from '#lib/domain/listings/listing';
import { LANDLORD_PARTS, LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import { currentData, editListingPath, editOf, overriddenParts } from '#lib/domain/listings/managed-listing';
import { titleOf } from '#lib/domain/listings/wording';
import { HeldRent } from './held-rent';

const RESTORE_LABELS = { withdrawn: 'List it again', deleted: 'Restore', merged: 'Undo the merge' };
const WHY_OFF_THE_SITE = {
  published: 'Its status could not be read, so it is hidden. Choose one below.',
  withdrawn: 'No source lists it any more. Its page says so, and offers other spaces.',
  deleted: 'It is deleted, and no import will bring it back.',
  merged: 'It was merged as a duplicate, and its link leads to',
};

export function ViewOnSite({ listing }: { listing: ListingToEdit }) {
  const { publication, status } = listing;
  const hasPage = publication === 'withdrawn' || (publication === 'published' && status !== null);
  return (
    hasPage && (
      <a href={listingPath(listing)} className="button button-small">
        View on site
      </a>
    )
  );
}

export function ListingActions({ listing, action }: { listing: ListingToEdit; action: FormAction }) {
  const { id, publication } = listing;
  return (
    <>
      <ViewOnSite listing={listing} />
      <Link href={editBuildingPath(listing.buildingId)} className="button button-small">
        Building
      </Link>
      {publication !== 'published' && (
        <ActionButton action={action} fields={{ id, operation: 'restore' }} className="button-ink">
          {RESTORE_LABELS[publication]}
        </ActionButton>
      )}
      {(publication === 'published' || publication === 'withdrawn') && (
        <ActionButton
          action={action}
          fields={{ id, operation: 'delete' }}
          confirm={`Delete ${titleOf(listing)}? You can restore it later.`}
        >
          Delete
        </ActionButton>
      )}
    </>
  );
}

const editLink = (listing: ListingToEdit['duplicates'][number]) => (
  <Link key={listing.id} href={editListingPath(listing.id)} className="link ml-1.5 font-semibold">
    {titleOf(listing)}
  </Link>
);

type Props = {
  listing: ListingToEdit;
  /** Only the desk has it. A landlord is told why the space is off the site by `children`. */
  confirmRent?: FormAction;
  children?: ReactNode;
};

/** What an editor should know first: why it is off the site, and where edits override the sheet. */
export function ListingStanding({ listing, confirmRent, children }: Props) {
  const { publication, status, mergedInto, duplicates, dueOn, neighborhood } = listing;
  const overridden = overriddenParts(listing).filter((name) => confirmRent || LANDLORD_PARTS.includes(name));
  const typedArea = editOf(listing, 'neighborhood') && currentData(listing).neighborhood;
  const isHeldBack = publication === 'withdrawn' && listing.overrides.withdrawn_from;
  return (
    <div className="mb-6 grid grid-cols-1 gap-2 text-[0.9375rem] *:rounded-md *:border *:bg-surface *:px-4 *:py-3 empty:hidden">
      {children}
      {confirmRent && (publication !== 'published' || !status) && (
        <p className="border-brick">
          {isHeldBack
            ? 'Its landlord withdrew it. Its page says so, and offers other spaces.'
            : WHY_OFF_THE_SITE[publication]}
          {mergedInto && editLink(mergedInto)}
        </p>
      )}
      <HeldRent listing={listing} confirm={confirmRent} />
      {!confirmRent && typedArea && typedArea !== neighborhood && (
        <p>The site shows it in {neighborhood}, like the rest of its building. The leasing desk can change that.</p>
      )}
      {dueOn && (
        <p>
          {status === 'available' ? 'It was coming soon, and turned' : 'It turns'} available on {dateText(dueOn)}.
        </p>
      )}
      {overridden.length > 0 && (
        <p className="flex flex-wrap items-center gap-2">
          Edits override the sheet in
          {overridden.map((name) => (
            <a key={name} href={`#edited-${name}`} className="chip">
              {LISTING_PARTS[name].label}
            </a>
          ))}
        </p>
      )}
      {duplicates.length > 0 && <p>Merged into this listing: {duplicates.map(editLink)}</p>}
    </div>
  );
}
