import { ListSearch } from '#components/admin/list-search';
import { PageSection } from '#components/admin/page-section';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { ChoiceField, TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { dayText } from '#lib/domain/inquiries/tour-times';
import { titleOf } from '#lib/domain/listings/wording';
import type { HostSpace } from '#lib/domain/tours/shapes';
import { MAX_PARTIES } from '#lib/domain/tours/tour';
import { runsOf } from '#lib/domain/tours/wording';
import { Fold } from './fold';
import { CLOCK_CHOICES } from './hours-form';

type Acting = { action: FormAction };

export function DaysOff({ days, action }: Acting & { days: string[] }) {
  return (
    <PageSection title="Days off">
      {runsOf(days).map(({ first, last }) => (
        <div key={first} className="flex items-center justify-between gap-3">
          {first === last ? dayText(first) : `${dayText(first)} to ${dayText(last)}`}
          <ActionButton action={action} fields={{ intent: 'days-off', first, last, isOff: 'false' }}>
            Remove <span className="sr-only">{dayText(first)}</span>
          </ActionButton>
        </div>
      ))}
      <Form action={action} fields={{ intent: 'days-off', isOff: 'true' }} resets className="grid gap-3">
        <div className="grid grid-cols-2 gap-3">
          <TextField label="First day" type="date" name="first" />
          <TextField label="Last day" type="date" name="last" isOptional />
        </div>
        <SubmitButton className="button w-fit">Add days off</SubmitButton>
      </Form>
    </PageSection>
  );
}

export function NewOpenHouse({
  spaces,
  words,
  path,
  action,
}: Acting & { spaces: HostSpace[]; words: string; path: string }) {
  return (
    <Fold title="Add an open house" isOpen={words !== ''}>
      <div className="max-w-lg">
        <ListSearch path={path} label="Find a space by its address" text={words} />
        {spaces.length === 0 ? (
          <p className="text-muted">No space was found whose tours you give.</p>
        ) : (
          <Form action={action} fields={{ intent: 'open-house' }} resets className="grid grid-cols-1 gap-3">
            <ChoiceField label="Space" name="listingId" choices={spaces.map((space) => [space.id, titleOf(space)])} />
            <div className="grid grid-cols-2 gap-3">
              <TextField label="Day" type="date" name="day" />
              <TextField label="Parties" type="number" name="parties" min={1} max={MAX_PARTIES} defaultValue={8} />
              <ChoiceField label="From" name="from" choices={CLOCK_CHOICES} defaultValue="12:00" />
              <ChoiceField label="Until" name="to" choices={CLOCK_CHOICES} defaultValue="14:00" />
            </div>
            <SubmitButton className="button w-fit">Add open house</SubmitButton>
          </Form>
        )}
      </div>
    </Fold>
  );
}

export function CalendarLink({ url, action }: Acting & { url: string | null }) {
  const fields = (isWanted: boolean) => ({ intent: 'feed', isWanted: String(isWanted) });
  const confirm = url ? 'The present link will stop working. Go on?' : undefined;
  return (
    <PageSection
      title="Your calendar"
      note="Subscribe to a private link to see every tour in your calendar. Whoever has it sees tenants’ names and numbers."
    >
      {url && <TextField label="Calendar link" readOnly value={url} />}
      <div className="flex flex-wrap gap-2">
        <ActionButton action={action} fields={fields(true)} confirm={confirm}>
          {url ? 'Replace the link' : 'Make a calendar link'}
        </ActionButton>
        {url && (
          <ActionButton action={action} fields={fields(false)} confirm={confirm}>
            End the link
          </ActionButton>
        )}
      </div>
    </PageSection>
  );
}
