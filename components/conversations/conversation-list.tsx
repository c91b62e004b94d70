import clsx from 'clsx';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { DESK_NAME, subjectOf, type Side } from '#lib/domain/conversations/conversation';
import type { Conversation } from '#lib/domain/conversations/shapes';
import { KIND_LABELS } from '#lib/domain/inquiries/inquiry';

type Props = {
  conversations: Conversation[];
  reader: Side;
  hrefOf(conversation: Conversation): string;
  currentId?: string;
  /** They are all one tenant's, so each goes by its space. */
  isBySpace?: boolean;
};

function lastWords({ last, landlordName }: Conversation, reader: Side) {
  if (!last) return null;
  if (last.kind === 'step') return last.excerpt;
  const writers = { tenant: null, desk: DESK_NAME, landlord: landlordName ?? 'Landlord' };
  // An inquiry may have been sent by someone else.
  const writer = last.side === reader && last.kind === 'message' ? 'You' : writers[last.side];
  const words = last.excerpt || (last.kind === 'message' ? 'Sent a file' : KIND_LABELS[last.kind]);
  return writer ? `${writer}: ${words}` : words;
}

function standing({ waitingSince, isOverdue, isVoid, last }: Conversation, reader: Side) {
  if (reader === 'tenant')
    return last && last.side !== 'tenant' && last.kind !== 'step' && !waitingSince ? 'Answered' : undefined;
  if (isVoid) return 'Spam or disowned';
  return isOverdue ? 'Over two working days' : waitingSince ? 'Unanswered' : undefined;
}

/** With none it shows nothing, which leaves the empty state to the page. */
export function ConversationList({ conversations, reader, hrefOf, currentId, isBySpace }: Props) {
  if (conversations.length === 0) return null;
  return (
    <ul aria-label="Conversations" className="divide-y overflow-hidden rounded-md border bg-surface">
      {conversations.map((conversation) => {
        const { id, tenantName, landlordName, isHeldBack, isSample, waitingSince, lastAt } = conversation;
        const notes = [
          !isBySpace && subjectOf(conversation),
          reader !== 'landlord' && `With ${landlordName ?? 'the leasing desk'}`,
          reader === 'desk' && isHeldBack && 'Not confirmed',
          isSample && 'Sample',
        ];
        return (
          <li key={id}>
            <Link
              href={hrefOf(conversation)}
              aria-current={id === currentId ? 'true' : undefined}
              className={clsx(
                'grid grid-cols-1 gap-0.5 border-l-2 px-3 py-2.5 text-sm -outline-offset-2 hover:bg-paper',
                id === currentId ? 'border-l-accent' : 'border-l-transparent',
              )}
            >
              <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
                <span className="min-w-0 text-base font-semibold wrap-anywhere">
                  {isBySpace ? subjectOf(conversation) : tenantName}
                </span>
                <Tag>{standing(conversation, reader)}</Tag>
              </span>
              <span className="flex flex-wrap justify-between gap-x-3">
                <span className="min-w-0 wrap-anywhere">{notes.filter(Boolean).join(' · ')}</span>
                <span className="text-muted">
                  <Moment at={(reader !== 'tenant' && waitingSince) || lastAt} />
                </span>
              </span>
              <span className="truncate text-muted">{lastWords(conversation, reader)}</span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
