import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { ViewOnSite } from '#components/listings/admin/listing-standing';
import { StatusMark } from '#components/listings/admin/listing-table';
import { Link } from '#components/ui/link';
import { dateText } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { ListingToEdit, ManagedListing } from '#lib/domain/listings/admin-shapes';
import { inputAnchor, LACKS } from '#lib/domain/listings/lacks';
import { partLabels } from '#lib/domain/listings/listing-parts';
import { titleOf } from '#lib/domain/listings/wording';
import { promotePath } from '#lib/domain/promotions/promotion';
import { amendPath, NEW_SPACE_PATH, spaceFiguresPath, spacePath } from '#lib/domain/spaces/pages';
import { changedParts } from '#lib/domain/spaces/proposal';
import type { Proposal } from '#lib/domain/spaces/shapes';
import { CancelButton, DeclineReason } from './proposal-card';

export function SpaceLinks({ listing, canPromote }: { listing: ListingToEdit; canPromote: boolean }) {
  return (
    <>
      <ViewOnSite listing={listing} />
      <Link href={spaceFiguresPath(listing.id)} className="button button-small">
        Figures
      </Link>
      <Link href={`${NEW_SPACE_PATH}?copy=${listing.id}`} className="button button-small">
        Copy
      </Link>
      {canPromote && listing.publication === 'published' && listing.status !== 'leased' && (
        <Link href={promotePath(listing.id)} className="button button-small">
          Promote
        </Link>
      )}
    </>
  );
}

type Pressable = { listing: ManagedListing; action: FormAction };

export function ConfirmOrLease({ listing, action }: Pressable) {
  const which = <span className="sr-only">: {titleOf(listing)}</span>;
  return (
    <>
      <ActionButton action={action} fields={{ id: listing.id, operation: 'confirm' }}>
        Still available{which}
      </ActionButton>
      <ActionButton action={action} fields={{ id: listing.id, operation: 'leased' }}>
        Mark leased{which}
      </ActionButton>
    </>
  );
}

export const confirmedText = ({ confirmedOn }: ManagedListing) =>
  confirmedOn ? `Confirmed ${dateText(confirmedOn)}` : 'Not confirmed yet';

function Standing({ listing }: { listing: ListingToEdit }) {
  const { publication, status, overrides, sheet } = listing;
  if (publication === 'withdrawn')
    return (
      <>
        <strong>Withdrawn.</strong>{' '}
        {overrides.withdrawn_from || !sheet
          ? 'It stays out of the search until you put it back.'
          : 'Your sheet no longer lists it.'}
      </>
    );
  if (!status) return 'Its status could not be read, so it is hidden. Choose one below.';
  return (
    <>
      <strong>
        <StatusMark status={status} />
      </strong>{' '}
      {status !== 'leased' && <span className="ml-1 text-muted">{confirmedText(listing)}</span>}
    </>
  );
}

/** Whether the space is on the market, and the presses that change that. */
export function MarketStanding(props: { listing: ListingToEdit; action: FormAction; waiting?: Proposal }) {
  const { listing, action, waiting } = props;
  const { id, publication, status } = listing;
  const isOff = publication === 'withdrawn' || status === 'leased';
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <p>
        <Standing listing={listing} />
      </p>
      <div className="flex flex-wrap gap-2">
        {!isOff && status && <ConfirmOrLease {...{ listing, action }} />}
        {isOff && !waiting?.putsBack && (
          <ActionButton action={action} fields={{ id, operation: 'restore' }} className="button-ink">
            Put back on the market
          </ActionButton>
        )}
        {publication === 'withdrawn' && status !== 'leased' && (
          <ActionButton action={action} fields={{ id, operation: 'leased' }}>
            Mark leased
          </ActionButton>
        )}
        {publication === 'published' && (
          <ActionButton
            action={action}
            fields={{ id, operation: 'withdraw' }}
            confirm={`Withdraw ${titleOf(listing)}? You can put it back later.`}
          >
            Withdraw
          </ActionButton>
        )}
      </div>
    </div>
  );
}

/** A change that waits or was declined, above the form. `isShown` when the form holds it. */
export function ProposalStanding({
  proposal,
  isShown,
  cancel,
}: {
  proposal: Proposal;
  isShown: boolean;
  cancel: FormAction;
}) {
  const { state, listing, putsBack, sentAt, sentBy } = proposal;
  const parts = listing ? changedParts(listing, proposal) : [];
  const what = [parts.length > 0 && `the ${partLabels(parts)}`, putsBack && 'putting it back on the market'];
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-md border bg-surface px-4 py-3">
      <div className="min-w-0 flex-1 basis-64">
        {state === 'waiting' ? (
          <p>
            <strong>In review:</strong> {what.filter(Boolean).join(', and ') || (listing ? 'a change' : 'this space')}.
            Tenants do not see that yet.
          </p>
        ) : (
          <DeclineReason proposal={proposal} />
        )}
        <p className="text-sm wrap-anywhere text-muted">
          Sent <Moment at={sentAt} />
          {sentBy && ` by ${sentBy}`}.{isShown && ' The form below holds it, for you to amend.'}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        {!isShown && !listing?.isInReview && (
          <Link href={amendPath(proposal)} className="button button-small">
            Amend and send again
          </Link>
        )}
        <CancelButton proposal={proposal} action={cancel} />
      </div>
    </div>
  );
}

/** A link to each input that is empty. It loads the page, so that the browser marks its target. */
export function LackLinks({ listing, isOnItsPage }: { listing: ManagedListing; isOnItsPage?: boolean }) {
  return listing.lacks.map((input) => (
    <a key={input} href={`${isOnItsPage ? '' : spacePath(listing.id)}#${inputAnchor(input)}`} className="chip">
      {LACKS[input]}
      {!isOnItsPage && <span className="sr-only"> of {titleOf(listing)}</span>}
    </a>
  ));
}
