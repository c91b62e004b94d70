'use client';

import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { Honeypot } from '#components/inquiries/honeypot';
import { TextField } from '#components/ui/field';
import { useFormOutcome } from '#lib/browser/use-form-outcome';
import type { FormAction } from '#lib/domain/form-outcome';

type Props = {
  action: FormAction;
  /** Sent as hidden inputs. */
  fields?: Record<string, string>;
  /** Asks for an address, beside the children. */
  asksEmail?: boolean;
  className?: string;
  children: ReactNode;
};

/** A form that works without script, and says above itself what came of it. */
export function OutcomeForm({ action, fields = {}, asksEmail, className, children }: Props) {
  const [outcome, submit, isPending] = useFormOutcome(action);
  const report = useRef<HTMLParagraphElement>(null);
  useEffect(() => report.current?.focus(), [outcome]);
  const { email, done, problem } = outcome;

  return (
    <form
      action={submit}
      onSubmit={(event) => isPending && event.preventDefault()}
      aria-busy={isPending}
      className="aria-busy:[&_button]:opacity-60"
    >
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {(done ?? problem) && (
        <p
          ref={report}
          role={problem ? 'alert' : 'status'}
          tabIndex={-1}
          className={clsx(
            'mb-4 rounded-md border p-3 font-medium wrap-anywhere outline-none',
            problem ? 'border-brick text-brick' : 'border-good text-good',
          )}
        >
          {done ?? problem}
        </p>
      )}
      <div className={clsx(asksEmail && 'grid grid-cols-1 items-end gap-3 sm:grid-cols-[1fr_auto]', className)}>
        {asksEmail && (
          <>
            <TextField label="Email" type="email" name="email" autoComplete="email" defaultValue={email} />
            <Honeypot name="website" />
          </>
        )}
        {children}
      </div>
    </form>
  );
}
