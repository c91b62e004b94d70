import { PageSection } from '#components/admin/page-section';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { ChoiceField, TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { MAX_NAME_LENGTH } from '#lib/domain/landlords/access';

type Props = { landlord: { id: string; version: number; name: string; isReviewed: boolean }; action: FormAction };

const CHANGES = [
  ['reviewed', 'Wait for review'],
  ['live', 'Go live at once'],
] as const;

export function LandlordForm({ landlord: { id, version, name, isReviewed }, action }: Props) {
  return (
    <PageSection title="Name and review">
      <Form
        key={version}
        action={action}
        fields={{ id, version }}
        className="grid grid-cols-1 gap-4 rounded-md border bg-surface p-4 sm:grid-cols-2"
      >
        <TextField label="Name" name="name" defaultValue={name} maxLength={MAX_NAME_LENGTH} />
        <ChoiceField
          label="Their changes"
          name="changes"
          choices={CHANGES}
          defaultValue={isReviewed ? 'reviewed' : 'live'}
          hint="Marking a space leased never waits. What is waiting already stays for you to decide."
        />
        <SubmitButton className="button w-fit">Save</SubmitButton>
      </Form>
    </PageSection>
  );
}
