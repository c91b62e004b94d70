import { Form } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { SubmitButton } from '#components/forms/submit-button';
import { TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { title: string; action: FormAction; children: string };

export function LostLinkForm({ title, action, children }: Props) {
  return (
    <div className="mx-auto max-w-md">
      <h1 className="title-section">{title}</h1>
      <p className="mt-2 mb-5 text-muted">{children}</p>
      <Form action={action} worksWithoutScript draft={false} className="grid grid-cols-1 gap-4">
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="email"
          hint="The one that you inquired with."
        />
        <Honeypot name="website" />
        <SubmitButton pending="Sending...">Mail me a link</SubmitButton>
      </Form>
    </div>
  );
}
