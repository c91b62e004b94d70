import clsx from 'clsx';
import { Form } from '#components/forms/form';
import { TextArea, TextField } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import type { FormAction } from '#lib/domain/forms/outcome';
import { LEAD_STATUSES, type Lead } from '#lib/domain/inquiries/lead';
import { answerSubject } from '#lib/domain/inquiries/mails';
import type { LeadEntry } from '#lib/domain/inquiries/shapes';

type Props = { lead: Lead; action: FormAction };

const fieldsOf = ({ id, version }: Lead, kind: LeadEntry['kind']) => ({ leadId: id, version, kind });

export function StatusForm({ lead, action }: Props) {
  return (
    <Form action={action} fields={fieldsOf(lead, 'status')} className="mb-5">
      <div role="group" aria-label="Status" className="flex flex-wrap gap-1.5">
        {Object.entries(LEAD_STATUSES).map(([status, label]) => (
          <button
            key={status}
            name="body"
            value={status}
            aria-pressed={status === lead.status}
            className={clsx('button button-small', status === lead.status && 'button-ink')}
          >
            {label}
          </button>
        ))}
      </div>
    </Form>
  );
}

export function AnswerForm({ lead, action, mailWaitsUntil }: Props & { mailWaitsUntil: string | null }) {
  return (
    <Form action={action} fields={fieldsOf(lead, 'answer')} resets className="grid grid-cols-1 gap-3">
      <h2 className="font-bold">{lead.listings.length > 1 ? 'Answer about all the spaces' : 'Answer by mail'}</h2>
      <TextField label="Subject" name="subject" defaultValue={answerSubject(lead)} />
      <TextArea label="Your answer" name="body" rows={5} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <button className="button button-primary">
          <Icon name="send" /> Send answer
        </button>
        <p className="min-w-0 flex-1 basis-56 text-sm text-muted">
          {mailWaitsUntil
            ? `Answers wait in the outbox until ${mailWaitsUntil}.`
            : 'It is signed with the site’s name and phone. Replies go to the leasing address.'}
          {lead.listings.length > 1 &&
            ' It also goes into each conversation. A landlord who holds one is not shown it.'}
        </p>
      </div>
    </Form>
  );
}

export function NoteForm({ lead, action }: Props) {
  return (
    <Form action={action} fields={fieldsOf(lead, 'note')} resets className="flex flex-wrap items-start gap-2">
      <textarea
        name="body"
        required
        rows={1}
        aria-label="Note"
        placeholder="Only admins see notes"
        className="input w-auto min-w-0 flex-1 field-sizing-content"
      />
      <button className="button">Add note</button>
    </Form>
  );
}
