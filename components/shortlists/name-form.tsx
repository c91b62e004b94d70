import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { TextField } from '#components/ui/field';
import { LENGTHS } from '#lib/domain/shortlists/limits';
import { formFor, type Viewing } from './viewing';

export function NameForm({ viewing, label }: { viewing: Viewing; label: string }) {
  const { me, list } = viewing;
  return (
    <Form {...formFor(viewing, 'join')} aria-label="Your name" className="grid max-w-xl gap-1">
      <div className="grid grid-cols-[1fr_auto] items-start gap-2">
        <TextField
          label="Your name"
          name="name"
          autoComplete="given-name"
          maxLength={LENGTHS.name}
          defaultValue={me?.name}
        />
        <SubmitButton className={`button mt-6 ${me ? '' : 'button-primary'}`}>{label}</SubmitButton>
      </div>
      {list.people.some((person) => person !== me) && (
        <Checkbox name="isReturning">That name is already on this list, and it is me</Checkbox>
      )}
      {!me && (
        <Checkbox name="collects" defaultChecked>
          Put spaces here too when I press Add to List on the site
        </Checkbox>
      )}
    </Form>
  );
}
