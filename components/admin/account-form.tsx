'use client';

import type { ReactNode } from 'react';
import { TextField } from '#components/ui/field';
import { useFormOutcome } from '#lib/browser/use-form-outcome';
import type { FormAction } from '#lib/domain/form-outcome';

type Props = {
  action: FormAction;
  button: string;
  asksEmail?: boolean;
  children?: ReactNode;
};

/** A form for someone who is not signed in. It works without scripts, and keeps the address after a problem. */
export function AccountForm({ action, button, asksEmail, children }: Props) {
  const [{ email, problem, done }, submit, isPending] = useFormOutcome(action);
  return (
    <form action={submit} className="grid gap-4">
      {asksEmail && <TextField label="Email" name="email" type="email" autoComplete="username" defaultValue={email} />}
      {children}
      {problem && (
        <p role="alert" className="text-sm font-semibold text-brick">
          {problem}
        </p>
      )}
      <button aria-disabled={isPending} className="button button-primary">
        {button}
      </button>
      <p role="status" className="rounded-md bg-sunken p-3 text-sm empty:hidden">
        {done}
      </p>
    </form>
  );
}
