import type { ReactNode } from 'react';
import { ActionButton } from '#components/forms/action-button';
import type { DeskThread as Shown } from '#lib/domain/conversations/shapes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { MessageForm, seenFields, SettleButton } from './message-form';
import { SpaceLink, ThreadEvents } from './thread';

type Props = {
  thread: Shown;
  leadId: string;
  actions: Record<'answer' | 'settle' | 'hand' | 'share' | 'letThrough', FormAction>;
  /** What goes between the events and the answer. */
  children?: ReactNode;
};

function Handing({ thread: { id: conversationId, landlordName, spaceLandlord }, actions }: Props) {
  if (landlordName)
    return (
      <ActionButton action={actions.hand} fields={{ conversationId }}>
        Take back
      </ActionButton>
    );
  if (!spaceLandlord) return null;
  const { id: landlordId, name, hasMembers } = spaceLandlord;
  return (
    <ActionButton
      action={actions.hand}
      fields={{ conversationId, landlordId }}
      confirm={hasMembers ? undefined : `Nobody at ${name} can sign in yet. Hand it over anyway?`}
      className="h-auto min-h-9 whitespace-normal"
    >
      Hand to {name}
    </ActionButton>
  );
}

/** One conversation, with all that the desk can do in it. */
export function DeskThread(props: Props) {
  const { thread, leadId, actions } = props;
  const { landlordName, isHeldBack, isVoid, events } = thread;
  return (
    <section id="conversation" aria-label="Conversation" className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto min-w-0 wrap-anywhere">
          <h2 className="font-bold">
            <SpaceLink conversation={thread} />
          </h2>
          <p className="text-sm text-muted">
            {landlordName ?? 'The desk'} answers{isHeldBack && ', once the tenant confirms or you let it through'}.
          </p>
        </div>
        <SettleButton thread={thread} action={actions.settle} />
        {events.some(({ isShareable }) => isShareable) && (
          <ActionButton
            action={actions.share}
            fields={seenFields(thread)}
            confirm={`Show ${landlordName} the earlier messages and their files? Check that they mention no other space.`}
          >
            Show them earlier messages
          </ActionButton>
        )}
        {!isVoid && <Handing {...props} />}
      </div>
      <ThreadEvents
        thread={thread}
        reader="desk"
        files="/api/admin/attachments"
        shownLeadId={leadId}
        actionsFor={({ id, verdict, isSpam }) =>
          id &&
          thread.spaceLandlord &&
          !verdict &&
          !isSpam && (
            <ActionButton action={actions.letThrough} fields={{ leadId: id }}>
              Let it through
            </ActionButton>
          )
        }
      />
      {props.children}
      {!isVoid && (
        <MessageForm thread={thread} action={actions.answer}>
          It is signed as the leasing desk.{landlordName && ` ${landlordName} reads it too.`}
        </MessageForm>
      )}
    </section>
  );
}
