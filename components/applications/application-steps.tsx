import clsx from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { Form } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { Kept } from '#components/forms/kept';
import { Icon } from '#components/ui/icon';
import { blankAnswers, draftFor, draftName } from '#lib/browser/application-draft';
import { sendApplication } from '#lib/browser/send-application';
import type { AppliedFor, Terms } from '#lib/domain/applications/application';
import { priceOf, showsFees } from '#lib/domain/applications/fees';
import { problemsOf } from '#lib/domain/applications/form';
import { DOCUMENTS_STEP, REVIEW_STEP, SECTIONS, STEP_TITLES, stepOf } from '#lib/domain/applications/steps';
import { FORM_KEY, type Outcome } from '#lib/domain/forms/outcome';
import { totalOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { DocumentsStep } from './documents-step';
import { QuestionField } from './question-field';
import { ReviewStep } from './review-step';

function Progress({ step, onChoose }: { step: number; onChoose(step: number): void }) {
  return (
    <nav aria-label="Steps" className="flex gap-1 px-5 pt-1">
      {STEP_TITLES.map((title, index) => (
        <button
          key={title}
          type="button"
          aria-current={index === step ? 'step' : undefined}
          onClick={() => onChoose(index)}
          className="min-w-0 flex-auto py-3 text-left text-xs font-medium text-muted hover:text-ink aria-[current]:text-ink"
        >
          <span className={clsx('block h-1 rounded-sm', index <= step ? 'bg-accent' : 'bg-rule')} />
          <span className="mt-1.5 block max-sm:sr-only">{title}</span>
        </button>
      ))}
    </nav>
  );
}

export function ApplicationSteps({ space, terms, step }: { space: AppliedFor; terms: Terms; step: number }) {
  const draft = draftFor(space);
  const { answers, problems, documents, isTest, isSending, leaveEmpty } = draft.useValue();
  const [checks, setChecks] = useState(0);
  const page = useRef<HTMLDivElement>(null);
  const section = SECTIONS[step];
  const isCharged = terms.takesPayment && !isTest;
  const total = totalOf(priceOf(answers));

  useEffect(() => {
    const first = (selector: string) => page.current?.querySelector<HTMLElement>(selector);
    (first('[aria-invalid=true]') ?? first('h3'))?.focus();
  }, [step, checks]);

  /** The draft holds the answers and the sending, since both outlive the dialog. */
  async function advance(form: FormData): Promise<Outcome> {
    const isDue = (name: string) => step === REVIEW_STEP || stepOf(name) === step;
    const found = Object.entries(problemsOf(answers)).filter(([name]) => isDue(name));
    setChecks(checks + 1);
    draft.change({ problems: Object.fromEntries(found) });
    if (found.length > 0) draft.change({ step: Math.min(...found.map(([name]) => stepOf(name))) });
    else if (step < REVIEW_STEP) draft.change({ step: step + 1 });
    else if (await sendApplication(space, terms, String(form.get(FORM_KEY)))) return {};
    return { isUnfinished: true };
  }

  const ask = (name: keyof typeof answers) => ({
    value: answers[name],
    problem: problems[name],
    onAnswer: (answer: string) =>
      draft.change({
        answers: { ...draft.get().answers, [name]: answer },
        problems: { ...draft.get().problems, [name]: undefined },
      }),
  });
  const goTo = (next: number | null) => isSending || draft.change({ step: next });
  const submitLabel = isCharged ? `Submit and pay ${money(total)}` : 'Submit application';

  return (
    <Form
      action={advance}
      draft={draftName(space)}
      isPrivate
      inBackground
      noValidate
      className="flex h-dvh min-h-0 flex-col *:data-draft:mb-0 *:data-draft:rounded-none *:data-draft:border-x-0 *:data-draft:border-t-0 *:data-draft:px-5 sm:h-[42rem]"
    >
      <Kept
        name="answers"
        label="Your answers"
        value={answers}
        initial={blankAnswers(space)}
        onRestore={(answers) => draft.change({ answers, problems: {} })}
      />
      <Kept
        name="documents"
        label="Documents"
        value={documents}
        initial={[]}
        onRestore={(documents) => draft.change({ documents })}
      />
      <Kept name="step" label="The step" value={step} initial={0} onRestore={(step) => draft.change({ step })} />
      <Progress step={step} onChoose={goTo} />
      <div
        key={step}
        ref={page}
        data-no-draft
        className="min-h-0 flex-1 overflow-y-auto scroll-py-8 overscroll-contain px-5 pb-5 sm:pt-2"
      >
        <p className="eyebrow">
          Step {step + 1} of {STEP_TITLES.length} {isTest && '· Test mode'}
        </p>
        <h3 tabIndex={-1} className="title-group outline-none">
          {STEP_TITLES[step]}
        </h3>
        {section?.note && <p className="mt-1 text-sm text-muted">{section.note}</p>}
        <div className="mt-4 grid grid-cols-1 gap-x-4 gap-y-3.5 sm:grid-cols-2">
          {section?.questions
            .filter(({ name }) => name !== 'criminalHistory' || terms.asksCriminalHistory)
            .map((question) => (
              <QuestionField key={question.name} {...question} {...ask(question.name)} />
            ))}
          {step === DOCUMENTS_STEP && (
            <DocumentsStep
              documents={documents}
              problem={problems.supportingDocuments}
              onChange={(documents, problem) => draft.change({ documents, problems: { supportingDocuments: problem } })}
            />
          )}
          {step === REVIEW_STEP && (
            <ReviewStep
              {...{ answers, documents, isCharged, total, ask }}
              hasFees={showsFees(space, terms)}
              onEdit={goTo}
            />
          )}
        </div>
      </div>
      <Honeypot
        name="leaveEmpty"
        value={leaveEmpty}
        onChange={({ target }) => draft.change({ leaveEmpty: target.value })}
      />
      <div className="flex justify-between gap-3 border-t px-5 py-3">
        <button type="button" onClick={() => goTo(step > 0 ? step - 1 : null)} className="button">
          <Icon name="chevron-left" /> Back
        </button>
        <button aria-disabled={isSending} className="button button-primary max-sm:flex-1 sm:min-w-40">
          {isSending ? 'Processing...' : step < REVIEW_STEP ? 'Continue' : submitLabel}
        </button>
      </div>
    </Form>
  );
}
