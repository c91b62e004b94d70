import type { ReactNode } from 'react';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextArea } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { lastPosition } from '#lib/domain/conversations/conversation';
import type { Thread } from '#lib/domain/conversations/shapes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { AttachmentPicker } from './attachment-picker';

type Props = { thread: Thread; action: FormAction };

export const seenFields = ({ id, events }: Thread) => ({ conversationId: id, version: lastPosition(events) });

/** A tenant's form has their `token`. `children` says who will read it. */
export function MessageForm({ thread, action, token, children }: Props & { token?: string; children: ReactNode }) {
  return (
    <Form
      key={thread.id}
      action={action}
      fields={{ ...seenFields(thread), ...(token && { token }) }}
      draft={`conversation ${token ? 'tenant' : 'staff'} ${thread.id}`}
      worksWithoutScript={Boolean(token)}
      resets
      className="grid grid-cols-1 gap-3"
    >
      <TextArea label={token ? 'Your message' : 'Your answer'} name="body" rows={4} required={false} />
      <AttachmentPicker />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SubmitButton pending="Sending...">
          <Icon name="send" /> {token ? 'Send message' : 'Send answer'}
        </SubmitButton>
        <p className="min-w-0 flex-1 basis-56 text-sm text-muted wrap-anywhere">{children}</p>
      </div>
    </Form>
  );
}

export function SettleButton({ thread, action }: Props) {
  if (!thread.waitingSince) return null;
  return (
    <ActionButton action={action} fields={seenFields(thread)}>
      Needs no answer
    </ActionButton>
  );
}
