import { TextField } from '#components/ui/field';
import { MIN_PASSWORD_LENGTH } from '#lib/domain/admin/passwords';

export function NewPasswordFields({ isOptional = false }) {
  const input = { type: 'password', autoComplete: 'new-password', minLength: MIN_PASSWORD_LENGTH, isOptional };
  return (
    <>
      <TextField label={`New password (${MIN_PASSWORD_LENGTH} characters or more)`} name="password" {...input} />
      <TextField label="New password again" name="passwordAgain" {...input} />
    </>
  );
}
