import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { Icon } from '#components/ui/icon';
import { fileSize } from '#lib/domain/applications/documents';
import { subjectOf, writerOf, type Side } from '#lib/domain/conversations/conversation';
import type { Conversation, ConversationEvent, Thread } from '#lib/domain/conversations/shapes';
import { isStep } from '#lib/domain/conversations/steps';
import { inquiryFacts } from '#lib/domain/conversations/wording';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';
import { listingPath } from '#lib/domain/listings/listing';
import { STATUS_LABELS } from '#lib/domain/listings/wording';

type Props = {
  thread: Thread;
  reader: Side;
  /** The address under which this reader downloads attachments. */
  files: string;
  /** A lead that the page already shows in full. */
  shownLeadId?: string;
  /** What this reader can do about an inquiry. */
  actionsFor?(inquiry: NonNullable<ConversationEvent['inquiry']>): ReactNode;
};

/** The space, as a plain link, so that no public page's script starts at a private address. */
export function SpaceLink({ conversation }: { conversation: Conversation }) {
  const { space } = conversation;
  if (!space) return subjectOf(conversation);
  if (space.status === 'gone') return `${subjectOf(conversation)} (no longer on the site)`;
  return (
    <>
      <a href={listingPath(space)} className="link">
        {subjectOf(conversation)}
      </a>
      {space.status !== 'available' && ` (${STATUS_LABELS[space.status].toLowerCase()})`}
    </>
  );
}

function changeOfHands({ kind, body, author }: ConversationEvent, reader: Side) {
  const by = author ? ` by ${author}` : '';
  if (kind === 'handed') return `Handed to ${body}${by}`;
  return `Back with the leasing desk${by || (reader === 'desk' ? ', since the space is no longer that landlord’s' : '')}`;
}

function remarksOn({ inquiry, isWithheld }: ConversationEvent, { landlordName }: Thread, reader: Side) {
  const remarks = [
    inquiry?.isSpam && 'Marked as spam. Only the desk sees it.',
    inquiry?.verdict === 'disowned' && 'The owner of this address says that they did not send it.',
    inquiry?.verdict === null && !inquiry.isSpam && 'Not confirmed from this address yet, so no landlord sees it.',
    reader === 'desk' && inquiry?.verdict === 'desk' && 'Let through by the desk.',
    isWithheld &&
      (inquiry
        ? `The note went with several spaces, so ${landlordName} is not shown it.`
        : `${landlordName} is not shown this message.`),
  ];
  return remarks.filter(Boolean).join(' ');
}

function Said({ event, thread, reader, files, shownLeadId, actionsFor }: Props & { event: ConversationEvent }) {
  const { inquiry, side, body, attachments } = event;
  const isOwnSide = (side === 'tenant') === (reader === 'tenant');
  const isRepeat = inquiry !== null && inquiry.id === shownLeadId;
  const remarks = remarksOn(event, thread, reader);
  return (
    <li
      className={clsx(
        'grid grid-cols-1 gap-2 rounded-md border p-3 wrap-anywhere',
        isOwnSide ? 'ml-6 bg-sunken sm:ml-16' : 'mr-6 bg-surface sm:mr-16',
      )}
    >
      <p className="flex flex-wrap justify-between gap-x-3 text-sm text-muted">
        <span className="min-w-0">
          <strong className="font-semibold text-ink">{writerOf(event, thread, reader)}</strong>
          {inquiry && ` · ${KIND_LABELS[inquiry.kind]}`}
        </span>
        <Moment at={event.createdAt} />
      </p>
      {inquiry && !isRepeat && (
        <dl className="flex flex-wrap gap-x-6 gap-y-1 text-sm">
          {inquiryFacts(inquiry).map(([label, value]) => (
            <div key={label} className="min-w-0">
              <dt className="text-muted">{label}</dt>
              <dd className="font-medium">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {body && !isRepeat && <p className="whitespace-pre-line">{body}</p>}
      {attachments.length > 0 && (
        <ul aria-label="Attachments" className="grid grid-cols-1 gap-1 text-sm">
          {attachments.map(({ id, name, size }) => (
            <li key={id}>
              <a href={`${files}/${id}`} className="link inline-block py-0.5 font-medium">
                <Icon name="paperclip" className="inline" /> {name}
              </a>{' '}
              <span className="whitespace-nowrap text-muted">{fileSize(size)}</span>
            </li>
          ))}
        </ul>
      )}
      {remarks && <p className="text-sm text-muted">{remarks}</p>}
      {inquiry && actionsFor?.(inquiry)}
    </li>
  );
}

/** A conversation's events, oldest first, as one side may see them. */
export function ThreadEvents(props: Props) {
  const { thread, reader } = props;
  return (
    <ol aria-label="Messages" className="grid grid-cols-1 gap-3">
      {thread.isPurged && (
        <li className="text-center text-sm text-muted">Older messages and their files were deleted for their age.</li>
      )}
      {thread.events.map((event) =>
        event.kind === 'handed' || event.kind === 'returned' ? (
          <li key={event.id} className="text-center text-sm text-muted wrap-anywhere">
            {changeOfHands(event, reader)} · <Moment at={event.createdAt} />
          </li>
        ) : isStep(event.kind) ? (
          <li key={event.id} className="border-l-2 border-edge pl-3 text-sm wrap-anywhere">
            <span className="font-medium">{event.body}</span>{' '}
            <span className="text-muted">
              {event.author && `(${event.author}) `}· <Moment at={event.createdAt} />
            </span>
          </li>
        ) : (
          <Said key={event.id} event={event} {...props} />
        ),
      )}
    </ol>
  );
}
