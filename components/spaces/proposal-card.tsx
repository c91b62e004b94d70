import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { TextArea } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import type { FormAction } from '#lib/domain/forms/outcome';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { MAX_REASON_LENGTH } from '#lib/domain/spaces/limits';
import { amendPath, LANDLORD_PHOTOS_PATH, spacePath } from '#lib/domain/spaces/pages';
import { proposalTitle } from '#lib/domain/spaces/proposal';
import type { Proposal } from '#lib/domain/spaces/shapes';
import { ProposalChanges } from './proposal-changes';

type CardProps = { proposal: Proposal; href?: string | null; from?: string; children: ReactNode };

function Card({ proposal, href, from, children }: CardProps) {
  const title = proposalTitle(proposal);
  const sender = [proposal.sentBy, from].filter(Boolean).join(' of ');
  return (
    <li className="grid grid-cols-1 gap-3 rounded-md border bg-surface p-4">
      <div>
        <h3 className="flex flex-wrap items-center gap-x-2 font-semibold wrap-anywhere">
          {href ? (
            <Link href={href} className="link">
              {title}
            </Link>
          ) : (
            title
          )}{' '}
          {proposal.isNew && <Tag>New space</Tag>}
        </h3>
        <p className="text-sm wrap-anywhere text-muted">
          Sent <Moment at={proposal.sentAt} /> {sender && `by ${sender}`}
        </p>
      </div>
      {children}
    </li>
  );
}

/** Why the desk could not approve it, or what else an approval would do. */
function DeskWarning({ proposal: { listing, landlord, formerListing } }: { proposal: Proposal }) {
  if (formerListing)
    return (
      <p className="border-l-2 border-brick pl-2.5 text-sm">
        This would take over{' '}
        <Link href={editListingPath(formerListing.id)} className="link font-semibold">
          an earlier listing of the same space
        </Link>
        {formerListing.landlord && `, which then leaves the workspace of ${formerListing.landlord}`}.
      </p>
    );
  const isOutOfReach = listing && (listing.landlord?.id !== landlord.id || listing.publication === 'deleted');
  return (
    isOutOfReach && (
      <p className="border-l-2 border-brick pl-2.5 text-sm">
        {landlord.name} no longer lists this space, so the change can only be declined.
      </p>
    )
  );
}

export function ReviewCard({
  proposal,
  approve,
  decline,
}: {
  proposal: Proposal;
  approve: FormAction;
  decline: FormAction;
}) {
  const { id, version, listing, landlord } = proposal;
  const fields = { id, revision: version };
  return (
    <Card proposal={proposal} href={listing && editListingPath(listing.id)} from={landlord.name}>
      <ProposalChanges proposal={proposal} heldPath="/api/admin/held-photos" />
      <DeskWarning proposal={proposal} />
      <div className="flex flex-wrap items-start gap-2">
        <ActionButton
          action={approve}
          fields={{ ...fields, ...(listing && { version: listing.version }) }}
          className="button-ink"
        >
          Approve
        </ActionButton>
        <details className="open:w-full">
          <summary className="button button-small w-fit">Decline</summary>
          <Form action={decline} fields={fields} className="mt-3 grid max-w-xl gap-3">
            <TextArea name="reason" label="Reason, which the landlord is sent" maxLength={MAX_REASON_LENGTH} />
            <button className="button button-small w-fit">Decline and tell them</button>
          </Form>
        </details>
      </div>
    </Card>
  );
}

export function CancelButton({ proposal, action }: { proposal: Proposal; action: FormAction }) {
  const verb = proposal.state === 'waiting' ? 'Cancel' : 'Discard';
  return (
    <ActionButton
      action={action}
      fields={{ id: proposal.id, revision: proposal.version }}
      confirm={`${verb} this change? What was typed in it is lost.`}
    >
      {verb} the change
    </ActionButton>
  );
}

export const DeclineReason = ({ proposal: { decidedAt, reason } }: { proposal: Proposal }) => (
  <p className="whitespace-pre-line wrap-anywhere">
    <strong className="text-brick">Declined {decidedAt && <Moment at={decidedAt} />}:</strong> {reason}
  </p>
);

/** A landlord's own change, with what can still be done about it. */
export function OwnProposalCard({ proposal, cancel }: { proposal: Proposal; cancel: FormAction }) {
  const { state, listing, isNew, decidedAt } = proposal;
  return (
    <Card proposal={proposal} href={listing && spacePath(listing.id)}>
      {state === 'approved' ? (
        <p className="font-medium">Approved {decidedAt && <Moment at={decidedAt} />}</p>
      ) : (
        <>
          {state === 'declined' && <DeclineReason proposal={proposal} />}
          <ProposalChanges proposal={proposal} heldPath={LANDLORD_PHOTOS_PATH} />
          <div className="flex flex-wrap items-start gap-2">
            {(listing || isNew) && (
              <Link href={amendPath(proposal)} className="button button-small button-ink">
                {state === 'waiting' ? 'Amend' : 'Amend and send again'}
              </Link>
            )}
            <CancelButton proposal={proposal} action={cancel} />
          </div>
        </>
      )}
    </Card>
  );
}
