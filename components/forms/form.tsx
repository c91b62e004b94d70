'use client';

import clsx from 'clsx';
import { useRouter } from 'next/navigation';
import {
  useActionState,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ChangeEvent,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { FormContext } from '#components/ui/form-state';
import { formDrafts, restoreDraft } from '#lib/browser/form-drafts';
import { showToast } from '#lib/browser/toasts';
import { useLeaveWarning } from '#lib/browser/use-leave-warning';
import type { Outcome } from '#lib/domain/forms/outcome';
import { controlNamed, focusOn, revealFieldProblem, revealReport, submitterOf } from './controls';
import { FormReport, type ReportPlace } from './form-report';
import { useSending, type Sending } from './use-sending';

const AFTER_CONFLICT =
  'Nothing was saved, and what you typed is still here. Copy it, reload the page to see their change, and save again.';

export type FormProps<Extra = object> = Sending<Extra> &
  Pick<ComponentProps<'form'>, 'id' | 'className' | 'aria-label' | 'noValidate'> & {
    /** Sent as hidden inputs. */
    fields?: Record<string, string | number>;
    /** A question to ask first. A submit button may ask its own, in `data-confirm`. */
    confirm?: string;
    /** For a `visitorAction`. Success is then said in the form, since a toast needs script. */
    worksWithoutScript?: boolean;
    /** Where the form says what no field says. */
    report?: ReportPlace;
    /** Says a problem in a toast as well. */
    toastsProblems?: boolean;
    /** Keeps what was typed under this name, for when the form is closed and opened again. */
    draft?: string;
    /** Empties the form after a success. */
    resets?: boolean;
    /** Asks before the page is left with typing that has not been saved. */
    warnsOnLeave?: boolean;
    /** Asks too, for an edit that is not typing, such as a new order. */
    isEdited?: boolean;
    onDone?(outcome: Outcome): void;
    onProblem?(outcome: Outcome): void;
    onChange?(): void;
    children: ReactNode | ((outcome: Outcome & Partial<Extra>) => ReactNode);
  };

type Shown = Outcome & { isAtField?: boolean };

/** Every form that sends something. After a problem, what was typed stays, and the field at fault has the focus. */
export function Form<Extra = object>(props: FormProps<Extra>) {
  const { fields = {}, worksWithoutScript, report = 'below', draft, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const router = useRouter();
  const { start, isPending, isBusy } = useSending(props);
  // Only the server action itself renders as a form that works without script. It never runs from here with script.
  const [posted, post] = useActionState(props.action as unknown as () => Promise<Outcome>, {});
  const [outcome, setOutcome] = useState<Shown>(posted);
  const [changes, setChanges] = useState({ made: 0, saved: 0 });
  useLeaveWarning(changes.made > changes.saved || Boolean(props.isEdited));

  useLayoutEffect(() => {
    const kept = draft && formDrafts.get(draft);
    if (kept && form.current) restoreDraft(form.current, kept);
  }, [draft]);

  useEffect(() => {
    if (outcome === posted || !form.current) return;
    if (outcome.isAtField) return revealFieldProblem(form.current);
    const hasFocusedControl = controlNamed(form.current, outcome.field) === document.activeElement;
    // The button that was pressed may be far from a report above the form, or gone.
    revealReport(form.current, report === 'above' && !hasFocusedControl);
  }, [outcome, posted, report]);

  function showProblem(result: Outcome, problem: string) {
    const isAtField = focusOn(controlNamed(form.current, result.field));
    setOutcome({
      ...result,
      isAtField,
      problem: result.field === 'version' ? `${problem} ${AFTER_CONFLICT}` : problem,
    });
    if (props.toastsProblems) showToast('error', problem);
    props.onProblem?.(result);
  }

  function showSuccess(result: Outcome) {
    // What was typed while this was on its way is still unsaved.
    setChanges(({ made }) => ({ made, saved: changes.made }));
    setOutcome(result);
    if (draft) formDrafts.delete(draft);
    if (result.done && !worksWithoutScript) showToast('success', result.done);
    if (props.resets) form.current?.reset();
    props.onDone?.(result);
    if (result.redirect) router.push(result.redirect);
  }

  function send(data: FormData, submitter?: HTMLElement | null) {
    const question = submitter?.dataset.confirm ?? props.confirm;
    if (isBusy() || (question && !window.confirm(question))) return;
    setOutcome({});
    start(data, (result) => (result.problem ? showProblem(result, result.problem) : showSuccess(result)));
  }

  /** React replays a press from before the scripts loaded, and then empties the form whatever came of it. */
  function replay(data: FormData) {
    form.current?.addEventListener('reset', (event) => event.preventDefault(), { once: true });
    send(data, submitterOf(form.current, data));
  }

  function onChange({ target, currentTarget }: ChangeEvent<HTMLFormElement>) {
    if (draft) formDrafts.set(draft, new FormData(currentTarget));
    if (props.warnsOnLeave) setChanges(({ made, saved }) => ({ made: made + 1, saved }));
    // A list of faults stays while they are mended one by one.
    if (!outcome.details && controlNamed(currentTarget, outcome.field)?.contains(target)) setOutcome({});
    props.onChange?.();
  }

  const state = useMemo(() => ({ ...outcome, typed: posted.typed, isPending }), [outcome, posted, isPending]);
  const { done, problem, details, isAtField } = outcome;
  const formReport = (
    <FormReport place={report} saysDone={worksWithoutScript} done={done} {...(!isAtField && { problem, details })} />
  );
  return (
    <form
      ref={form}
      id={props.id}
      aria-label={props['aria-label']}
      aria-busy={isPending}
      noValidate={props.noValidate}
      className={clsx('relative aria-busy:cursor-progress aria-busy:[&_button]:opacity-60', props.className)}
      action={worksWithoutScript ? post : replay}
      onChange={onChange}
      // When a press removes its row, the second half of a double click would land on the next row's button.
      onClick={(event) => event.detail > 1 && (event.target as Element).closest('button') && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent;
        send(new FormData(event.currentTarget, submitter), submitter);
      }}
    >
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {report === 'above' && formReport}
      <FormContext value={state}>
        {typeof children === 'function' ? children(outcome as Outcome & Partial<Extra>) : children}
      </FormContext>
      {report !== 'above' && formReport}
    </form>
  );
}
