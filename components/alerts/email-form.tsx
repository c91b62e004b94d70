import { Form, type FormProps } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';

/** Asks for an address to send a link to. */
export function EmailForm({ button, ...form }: Pick<FormProps, 'action' | 'fields'> & { button: string }) {
  return (
    <Form
      {...form}
      worksWithoutScript
      report="above"
      className="grid grid-cols-1 items-start gap-3 sm:grid-cols-[1fr_auto]"
    >
      <TextField label="Email" type="email" name="email" autoComplete="email" />
      <Honeypot name="website" />
      <SubmitButton className="button button-primary sm:mt-6">{button}</SubmitButton>
    </Form>
  );
}
