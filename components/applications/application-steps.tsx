import clsx from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { Form } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { Kept } from '#components/forms/kept';
import { Icon } from '#components/ui/icon';
import { blankAnswers, draftFor, draftName } from '#lib/browser/application-draft';
import { sendApplication } from '#lib/browser/send-application';
import type { AppliedFor, Terms } from '#lib/domain/applications/application';
import { feeTerms, priceOf, showsFees } from '#lib/domain/applications/fees';
import { problemsOf, type Field } from '#lib/domain/applications/form';
import {
  BACKGROUND_STEP,
  DECLARATION,
  DOCUMENTS,
  FIRST_STEP,
  REVIEW_STEP,
  SECTIONS,
  STEP_TITLES,
  stepOf,
  type Question,
} from '#lib/domain/applications/steps';
import { FORM_KEY, type Outcome } from '#lib/domain/forms/outcome';
import { totalOf } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { DocumentsField } from './documents-field';
import { FeeSummary } from './fee-summary';
import { OptionalPart } from './optional-part';
import { QuestionField } from './question-field';
import { ReviewStep } from './review-step';

const SIGNATURE: Question = { name: 'signature', label: 'Signature', placeholder: 'Your full name', isRequired: true };

function Progress({ step, onChoose }: { step: number; onChoose(step: number): void }) {
  return (
    <nav aria-label="Steps" className="flex gap-1 px-5 pt-1">
      {STEP_TITLES.map((title, index) => (
        <button
          key={title}
          type="button"
          aria-current={index === step ? 'step' : undefined}
          onClick={() => onChoose(index)}
          className="min-w-0 flex-1 py-3 text-left text-xs font-medium text-muted hover:text-ink aria-[current]:text-ink"
        >
          <span className={clsx('block h-1 rounded-sm', index <= step ? 'bg-accent' : 'bg-rule')} />
          <span className="mt-1.5 block">{title}</span>
        </button>
      ))}
    </nav>
  );
}

/** Goes to the first fault, or else to the part that was asked for, or else to the top. What holds one is unfolded. */
function focusIn(page: HTMLElement, part?: string) {
  const faults = [...page.querySelectorAll<HTMLElement>('[aria-invalid=true]')];
  const asked = page.querySelector<HTMLElement>(`[data-part="${part}"] :is(summary, h4)`);
  for (const element of [...faults, asked]) element?.closest('details')?.setAttribute('open', '');
  asked?.scrollIntoView({ block: 'start' });
  (faults[0] ?? asked ?? page.querySelector('h3'))?.focus();
}

export function ApplicationSteps({ space, terms, step }: { space: AppliedFor; terms: Terms; step: number }) {
  const draft = draftFor(space);
  const { answers, problems, documents, firstFees, isTest, isSending, leaveEmpty } = draft.useValue();
  const [checks, setChecks] = useState(0);
  const page = useRef<HTMLDivElement>(null);
  const askedPart = useRef<string>(undefined);
  const { fees } = terms;
  const isCharged = terms.takesPayment && !isTest;
  const total = totalOf(priceOf({ fees, answers }));
  const hasNewFees = isCharged && firstFees && feeTerms(firstFees) !== feeTerms(fees);

  useEffect(() => {
    if (page.current) focusIn(page.current, askedPart.current);
    askedPart.current = undefined;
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

  const ask = (name: Field) => ({
    value: answers[name],
    problem: problems[name],
    onAnswer: (answer: string) =>
      draft.change({
        answers: { ...draft.get().answers, [name]: answer },
        problems: { ...draft.get().problems, [name]: undefined },
      }),
  });
  const fieldsOf = (questions: Question[]) => (
    <div className="grid grid-cols-1 gap-x-4 gap-y-3.5 sm:grid-cols-2">
      {questions
        .filter(({ name }) => name !== 'criminalHistory' || terms.asksCriminalHistory)
        .map((question) => (
          <QuestionField key={question.name} {...question} {...ask(question.name)} />
        ))}
    </div>
  );
  function goTo(next: number | null, part?: string) {
    if (isSending) return;
    askedPart.current = part;
    draft.change({ step: next });
  }
  const sections = SECTIONS.filter((section) => section.step === step);
  const submitLabel = isCharged && total > 0 ? `Submit and pay ${money(total)}` : 'Submit application';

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
      <Kept
        name="step"
        label="The step"
        value={step}
        initial={FIRST_STEP}
        onRestore={(step) => draft.change({ step: Math.min(step, REVIEW_STEP) })}
      />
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
        {step === FIRST_STEP &&
          sections.map(({ title, questions }) => (
            <section key={title} data-part={title} className="mt-4 border-t pt-3">
              <h4 tabIndex={-1} className="mb-2 font-bold outline-none">
                {title}
              </h4>
              {fieldsOf(questions)}
            </section>
          ))}
        {step === BACKGROUND_STEP && (
          <>
            <p className="mt-1 mb-4 text-sm text-muted">
              All of this is optional. What you add helps a landlord to decide.
            </p>
            {sections.map(({ title, note, questions }) => (
              <OptionalPart
                key={title}
                {...{ title, note }}
                given={questions.filter(({ name }) => answers[name]?.trim()).length}
              >
                {fieldsOf(questions)}
              </OptionalPart>
            ))}
            <OptionalPart title={DOCUMENTS.title} note={DOCUMENTS.note} given={documents.length}>
              <DocumentsField
                documents={documents}
                problem={problems.supportingDocuments}
                onChange={(documents, supportingDocuments) =>
                  draft.change({ documents, problems: { ...draft.get().problems, supportingDocuments } })
                }
              />
            </OptionalPart>
          </>
        )}
        {step === REVIEW_STEP && (
          <div className="mt-4 grid grid-cols-1 gap-3.5">
            <ReviewStep {...{ answers, documents }} onEdit={goTo} />
            {hasNewFees && (
              <p role="alert" className="text-sm font-semibold text-brick">
                The fees changed while you were applying. {feeTerms(fees)}
              </p>
            )}
            {showsFees(space, terms) && (
              <FeeSummary {...{ fees, answers, isCharged }} onChoose={ask('refundableDeposit').onAnswer} />
            )}
            <p className="text-sm text-muted">{DECLARATION}</p>
            {fieldsOf([SIGNATURE])}
          </div>
        )}
      </div>
      <Honeypot
        name="leaveEmpty"
        value={leaveEmpty}
        onChange={({ target }) => draft.change({ leaveEmpty: target.value })}
      />
      <div className="flex justify-between gap-3 border-t px-5 py-3">
        <button type="button" onClick={() => goTo(step > FIRST_STEP ? step - 1 : null)} className="button">
          <Icon name="chevron-left" /> Back
        </button>
        <button aria-disabled={isSending} className="button button-primary max-sm:flex-1 sm:min-w-40">
          {isSending ? 'Processing...' : step < REVIEW_STEP ? 'Continue' : submitLabel}
        </button>
      </div>
    </Form>
  );
}
