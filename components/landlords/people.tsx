import { Moment } from '#components/admin/moment';
import { PageSection } from '#components/admin/page-section';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import type { Person } from '#lib/domain/landlords/shapes';

type Props = {
  landlordId: string;
  people: Person[];
  /** The address of the member who is looking. The desk has none. */
  you?: string;
  invite: FormAction;
  remove: FormAction;
};

const STATES = { member: 'Joined', invited: 'Not joined yet. Invited', expired: 'Invitation expired. Sent' };

function removalOf({ email, state }: Person, you?: string) {
  if (state !== 'member') return { label: 'Withdraw', confirm: `Withdraw the invitation of ${email}?` };
  if (email === you)
    return { label: 'Leave', confirm: 'Leave this workspace? You need a new invitation to come back.' };
  return {
    label: 'Remove',
    confirm: `Remove ${email}? Their access ends at once, and so do the invitations that they sent.`,
  };
}

export function People({ landlordId: id, people, you, invite, remove }: Props) {
  const isAlone = people.filter(({ state }) => state === 'member').length === 1;
  return (
    <PageSection
      title={you ? 'Colleagues' : 'Members'}
      note="Every member can see and change everything in the workspace, including who is a member."
    >
      <div className="divide-y rounded-md border bg-surface">
        {people.length === 0 && <p className="px-4 py-3 text-muted">Nobody can sign in yet. Invite someone below.</p>}
        {people.length > 0 && (
          <ul className="divide-y">
            {people.map((person) => {
              const { email, since, state } = person;
              const { label, confirm } = removalOf(person, you);
              return (
                <li key={email} className="flex flex-wrap items-center gap-x-2 gap-y-2 px-4 py-3">
                  <div className="min-w-0 flex-1 basis-52">
                    <p className="font-semibold wrap-anywhere">
                      {email} {email === you && <span className="font-normal text-muted">(you)</span>}
                    </p>
                    <p className="text-sm text-muted">
                      {STATES[state]} <Moment at={since} />
                    </p>
                  </div>
                  {state !== 'member' && (
                    <ActionButton action={invite} fields={{ id, email }}>
                      Send again<span className="sr-only"> to {email}</span>
                    </ActionButton>
                  )}
                  {!(email === you && isAlone) && (
                    <ActionButton action={remove} fields={{ id, email }} confirm={confirm}>
                      {label}
                      <span className="sr-only"> {email}</span>
                    </ActionButton>
                  )}
                </li>
              );
            })}
          </ul>
        )}
        <Form action={invite} fields={{ id }} resets className="grid max-w-md gap-3 p-4">
          <TextField label="Invite by email" name="email" type="email" autoComplete="off" maxLength={254} />
          <SubmitButton pending="Inviting..." className="button w-fit">
            Send invitation
          </SubmitButton>
        </Form>
      </div>
    </PageSection>
  );
}
