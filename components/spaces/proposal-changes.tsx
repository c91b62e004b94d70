import type { ReactNode } from 'react';
import { EditedBy } from '#components/listings/admin/override-note';
import type { PartName } from '#lib/domain/listings/field-lists';
import { LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import type { ListingText } from '#lib/domain/listings/listing-text';
import { editOf } from '#lib/domain/listings/managed-listing';
import { shownStatus, STATUS_LABELS } from '#lib/domain/listings/wording';
import { thumbnailOf } from '#lib/domain/spaces/held-pictures';
import { changedParts, hasMovedOn, proposedText } from '#lib/domain/spaces/proposal';
import type { Proposal } from '#lib/domain/spaces/shapes';
import { partText } from '../listings/admin/form-layout';

type Props = { proposal: Proposal; heldPath: string };

function Value({ proposal, heldPath, text, name }: Props & { text: ListingText; name: PartName }) {
  if ((name !== 'images' && name !== 'floorPlan') || !text[name]) return partText(text, name);
  const pictures = { ...proposal.pictures, ...proposal.listing?.pictures };
  return (
    <ol className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-1.5">
      {text[name].split('\n').map((url, index) => {
        const src = thumbnailOf({ url, ...pictures[url] }, heldPath);
        const alt = name === 'images' ? `Photo ${index + 1}` : 'Floor plan';
        return (
          <li key={url} className="text-xs">
            {src ? (
              <a href={src} target="_blank">
                <img {...{ src, alt }} loading="lazy" className="aspect-3/2 w-full rounded-sm bg-mat object-contain" />
              </a>
            ) : (
              url
            )}
          </li>
        );
      })}
    </ol>
  );
}

type RowProps = { label: string; before?: ReactNode; after: ReactNode; children?: ReactNode };

function Row({ label, before, after, children }: RowProps) {
  return (
    <div className="grid grid-cols-1 gap-x-4 gap-y-1 py-2 md:grid-cols-[9rem_minmax(0,1fr)_minmax(0,1fr)]">
      <dt className="font-semibold first-letter:uppercase">{label}</dt>
      {before && (
        <dd className="whitespace-pre-line wrap-anywhere text-muted">
          <span className="block text-xs">Now</span> {before} {children}
        </dd>
      )}
      <dd className="whitespace-pre-line wrap-anywhere md:last:col-end-4 md:nth-2:col-start-2">
        {before && <span className="block text-xs text-muted">After</span>} {after}
      </dd>
    </div>
  );
}

/** What a change would do to the listing as it stands now, part by part. */
export function ProposalChanges({ proposal, heldPath }: Props) {
  const { listing, putsBack, replaced, released, rentChange } = proposal;
  const [before, after] = [listing && proposedText(listing), proposedText(listing, proposal)];
  const parts = listing || proposal.isNew ? changedParts(listing, proposal) : [];
  if (parts.length === 0 && !(putsBack && listing))
    return (
      <p className="text-muted">{listing ? 'The listing already says all of this.' : 'Someone else lists it now.'}</p>
    );

  const valueOf = (text: ListingText, name: PartName) => <Value {...{ proposal, heldPath, text, name }} />;
  return (
    <dl className="divide-y border-y text-[0.9375rem]">
      {putsBack && listing && (
        <Row
          label="On the market"
          before={STATUS_LABELS[shownStatus({ ...listing, isWithdrawn: listing.publication === 'withdrawn' })]}
          after="Back on the market"
        />
      )}
      {parts.map((name) => (
        <Row
          key={name}
          label={LISTING_PARTS[name].label}
          before={before && valueOf(before, name)}
          after={
            <>
              {valueOf(after, name)}
              {released.includes(name) && ' (as the sheet says)'}
              {name === 'rent' && listing?.rent && (rentChange === 'price' ? ' (a new price)' : ' (a correction)')}
            </>
          }
        >
          {listing && before && hasMovedOn(listing, proposal, name) && (
            <p className="line-clamp-3 text-sm font-medium text-brick">
              Changed since this was sent, when it was {partText({ ...before, ...replaced }, name)}
            </p>
          )}
          {listing && editOf(listing, name)?.byLandlord === false && <EditedBy {...{ listing, name }} />}
        </Row>
      ))}
    </dl>
  );
}
