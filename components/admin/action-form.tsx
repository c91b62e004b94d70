'use client';

import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import { useRef, useState, useTransition, type ReactNode } from 'react';
import { showToast } from '#lib/browser/toasts';
import { useLeaveWarning } from '#lib/browser/use-leave-warning';
import type { AdminAction, Done, Problem } from '#lib/domain/admin/outcome';

const UNREACHED = { problem: 'The site could not be reached. Please try again.' };
const AFTER_CONFLICT =
  'Nothing was saved, and what you typed is still here. Copy it, reload the page to see their change, and save again.';

type Props = {
  action: AdminAction;
  /** Sent as hidden inputs. */
  fields?: Record<string, string | number>;
  /** A question to ask first. A submit button may ask its own, in `data-confirm`. */
  confirm?: string;
  /** Empties the form after a success. */
  resets?: boolean;
  /** Asks before the page is left with typing that has not been saved. */
  warnsOnLeave?: boolean;
  /** Asks too, for an edit that is not typing, such as a new order. */
  isEdited?: boolean;
  onDone?(outcome: Done): void;
  onChange?(): void;
  id?: string;
  className?: string;
  children: ReactNode;
};

/** A form for an admin action. Success is a toast; a problem stays beside the form, and so does what was typed. */
export function ActionForm(props: Props) {
  const { action, fields = {}, confirm, resets, onDone, onChange, id, className, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const router = useRouter();
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isBusy, startTransition] = useTransition();
  const [changes, setChanges] = useState({ made: 0, saved: 0 });
  useLeaveWarning(changes.made > changes.saved || Boolean(props.isEdited));

  function send(data: FormData, question = confirm) {
    if (isBusy || (question && !window.confirm(question))) return;
    setProblem(null);
    startTransition(async () => {
      const outcome: Done | Problem = await action(data).catch(() => UNREACHED);
      if ('problem' in outcome) {
        setProblem(outcome);
        const control = form.current?.elements.namedItem(outcome.field ?? '');
        if (control instanceof HTMLElement) control.focus();
        return;
      }
      // What was typed while this was on its way is still unsaved.
      setChanges(({ made }) => ({ made, saved: changes.made }));
      showToast('success', outcome.done);
      if (resets) form.current?.reset();
      onDone?.(outcome);
      if (outcome.redirect) router.push(outcome.redirect);
    });
  }

  return (
    <form
      ref={form}
      id={id}
      onChange={() => {
        if (props.warnsOnLeave) setChanges(({ made, saved }) => ({ made: made + 1, saved }));
        onChange?.();
      }}
      aria-busy={isBusy}
      className={clsx('aria-busy:cursor-progress aria-busy:[&_button]:opacity-60', className)}
      // React replays a press from before the scripts loaded through `action`, but then empties the form.
      action={(data) => send(data)}
      // When a press removes its row, the second half of a double click would land on the next row's button.
      onClick={(event) => event.detail > 1 && (event.target as Element).closest('button') && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent;
        send(new FormData(event.currentTarget, submitter), submitter?.dataset.confirm);
      }}
    >
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      {problem && (
        <p role="alert" className="col-span-full mt-2 basis-full text-sm font-medium whitespace-normal text-brick">
          {problem.problem} {problem.field === 'version' && AFTER_CONFLICT}
        </p>
      )}
    </form>
  );
}

export function ActionButton({ className, children, ...form }: Omit<Props, 'resets' | 'id'>) {
  return (
    <ActionForm {...form}>
      <button className={clsx('button button-small', className)}>{children}</button>
    </ActionForm>
  );
}
