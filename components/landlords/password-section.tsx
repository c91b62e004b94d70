import { NewPasswordFields } from '#components/admin/new-password-fields';
import { PageSection } from '#components/admin/page-section';
import { Form } from '#components/forms/form';
import { TextField } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';

type Props = { email: string; hasPassword: boolean; action: FormAction };

export function PasswordSection({ email, hasPassword, action }: Props) {
  const note = hasPassword
    ? 'If you have forgotten it, sign out and ask for a link by mail, which lets you choose a new one.'
    : 'You have none, and sign in by a mailed link. A password saves waiting for the mail.';
  return (
    <PageSection title="Your password" note={note}>
      <Form action={action} resets className="grid gap-4 rounded-md border bg-surface p-4 *:max-w-md">
        <input hidden readOnly autoComplete="username" value={email} />
        {hasPassword && (
          <TextField label="Current password" name="current" type="password" autoComplete="current-password" />
        )}
        <NewPasswordFields />
        <button className="button w-fit">{hasPassword ? 'Change password' : 'Set password'}</button>
      </Form>
    </PageSection>
  );
}
