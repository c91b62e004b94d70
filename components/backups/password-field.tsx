import { TextField } from '#components/ui/field';

export function PasswordField() {
  return <TextField label="Your password" name="password" type="password" autoComplete="current-password" />;
}
