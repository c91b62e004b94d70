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
import { showToast } from '#lib/browser/toasts';
import { FORM_KEY, type Outcome } from '#lib/domain/forms/outcome';
import {
  controlNamed,
  focusOn,
  ignoreRestOfDoubleClick,
  revealFieldProblem,
  revealReport,
  submitterOf,
} from './controls';
import { DraftNotice } from './draft-notice';
import { FormReport, type ReportPlace } from './form-report';
import { DraftContext, useDraft, type Drafting } from './use-draft';
import { useSending, type Sending } from './use-sending';

const AFTER_CONFLICT = 'Nothing was saved. Reload the page to see their change: what you typed is kept.';

export type FormProps<Extra = object> = Sending<Extra> &
  Drafting &
  Pick<ComponentProps<'form'>, 'id' | 'className' | 'aria-label' | 'noValidate'> & {
    /** A question to ask first. A submit button may ask its own, in `data-confirm`. */
    confirm?: string;
    /** For a `visitorAction`. Success is then said in the form, since a toast needs script. */
    worksWithoutScript?: boolean;
    /** Where the form says what no field says. */
    report?: ReportPlace;
    /** Says a problem in a toast as well. */
    toastsProblems?: boolean;
    /** Does no harm twice, and has to work while the database is away, so it sends no key. */
    isRepeatable?: boolean;
    /** Empties the form after a success. */
    resets?: boolean;
    onDone?(outcome: Outcome): void;
    onProblem?(outcome: Outcome): void;
    onChange?(): void;
    children: ReactNode | ((outcome: Outcome & Partial<Extra>) => ReactNode);
  };

type Shown = Outcome & { isAtField?: boolean };

/** Every form that sends something. It keeps what is typed until that is stored, and has it stored once. */
export function Form<Extra = object>(props: FormProps<Extra>) {
  const { fields = {}, worksWithoutScript, report = 'below', children } = props;
  const form = useRef<HTMLFormElement>(null);
  const router = useRouter();
  const { start, isPending, isBusy } = useSending(props);
  // Only the server action itself renders as a form that works without script. It never runs from here with script.
  const [posted, post] = useActionState(props.action as unknown as () => Promise<Outcome>, {});
  const [outcome, setOutcome] = useState<Shown>(posted);
  const { draft, status, context } = useDraft(form, props);

  useLayoutEffect(() => {
    if (!isPending) void draft.current?.redrawn();
  });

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
    setOutcome(result);
    if (result.done && !worksWithoutScript) showToast('success', result.done);
    props.onDone?.(result);
    if (result.redirect) router.push(result.redirect);
  }

  function send(data: FormData, submitter?: HTMLElement | null) {
    const question = submitter?.dataset.confirm ?? props.confirm;
    if (isBusy() || (question && !window.confirm(question))) return;
    ignoreRestOfDoubleClick();
    setOutcome({});
    const { key, arrived } = draft.current!.send(data, props.resets);
    if (!props.isRepeatable) data.set(FORM_KEY, key);
    function settle(result: Outcome) {
      if (result.problem) return showProblem(result, result.problem);
      if (!result.isUnfinished) arrived(result.redirect);
      showSuccess(result);
    }
    start(data, settle, arrived);
  }

  /** React replays a press from before the scripts loaded, and then empties the form whatever came of it. */
  function replay(data: FormData) {
    form.current?.addEventListener('reset', (event) => event.preventDefault(), { once: true });
    send(data, submitterOf(form.current, data));
  }

  function onChange({ target, currentTarget }: ChangeEvent<HTMLFormElement>) {
    // A list of faults stays while they are mended one by one.
    if (!outcome.details && controlNamed(currentTarget, outcome.field)?.contains(target)) setOutcome({});
    props.onChange?.();
  }

  const { isUnsaved } = status;
  const state = useMemo(
    () => ({ ...outcome, typed: posted.typed, isPending, isUnsaved }),
    [outcome, posted, isPending, isUnsaved],
  );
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
      className={clsx('relative aria-busy:cursor-progress aria-busy:[&_.button]:opacity-60', props.className)}
      action={worksWithoutScript ? post : replay}
      onChange={onChange}
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent;
        send(new FormData(event.currentTarget, submitter), submitter);
      }}
    >
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <DraftNotice
        {...status}
        onDiscard={() => draft.current?.discard()}
        onSettle={(isForDraft) => draft.current?.settle(isForDraft)}
      />
      {report === 'above' && formReport}
      <FormContext value={state}>
        <DraftContext value={context}>
          {typeof children === 'function' ? children(outcome as Outcome & Partial<Extra>) : children}
        </DraftContext>
      </FormContext>
      {report !== 'above' && formReport}
    </form>
  );
}
