'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useFormOutcome } from '#lib/browser/use-form-outcome';
import type { FormAction } from '#lib/domain/form-outcome';

type Props = { action: FormAction; fields: Record<string, string>; children: ReactNode };

/** A contact's buttons, with what came of the last press. It works without script too. */
export function ContactForm({ action, fields, children }: Props) {
  const [{ done, problem }, formAction, isBusy] = useFormOutcome(action);
  return (
    <form action={formAction} aria-busy={isBusy} className="aria-busy:[&_button]:opacity-60">
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div className="flex flex-wrap gap-2">{children}</div>
      <p role="status" className={clsx('text-sm font-medium not-empty:mt-2', problem ? 'text-brick' : 'text-good')}>
        {problem ?? done}
      </p>
    </form>
  );
}
