import { Checkbox } from '#components/ui/checkbox';
import { APPLICATION_FEE, PROMISES, REFUNDABLE_DEPOSIT } from '#lib/domain/applications/fees';
import { problemsOf, type Answers, type Field } from '#lib/domain/applications/form';
import { answerText, DECLARATION, isIdentity, MASKS, SECTIONS, type Question } from '#lib/domain/applications/steps';
import { money } from '#lib/domain/ledger/money';
import { AnswerList } from './answer-list';
import { QuestionField } from './question-field';

type Props = {
  answers: Answers;
  documents: File[];
  hasFees: boolean;
  isCharged: boolean;
  total: number;
  ask(name: Field): { value?: string; problem?: string; onAnswer(answer: string): void };
  onEdit(step: number): void;
};

export function ReviewStep({ answers, documents, hasFees, isCharged, total, ask, onEdit }: Props) {
  const problems = problemsOf(answers);
  function rowOf(question: Question) {
    const { name, label } = question;
    const answer = answers[name]?.trim();
    if (problems[name]) return { label, answer: <span className="font-medium text-brick">{problems[name]}</span> };
    return answer ? { label, answer: isIdentity(name) ? MASKS[name] : answerText(question, answer) } : [];
  }
  const parts = [
    ...SECTIONS.map(({ title, questions }) => ({ title, rows: questions.flatMap(rowOf) })),
    { title: 'Documents', rows: documents.map(({ name }, index) => ({ label: `File ${index + 1}`, answer: name })) },
  ];

  return (
    <>
      {parts.map(({ title, rows }, step) => (
        <section key={title} className="border-t pt-1.5">
          <div className="flex items-center justify-between">
            <h4 className="font-bold">{title}</h4>
            <button
              type="button"
              aria-label={`Edit ${title}`}
              onClick={() => onEdit(step)}
              className="link py-1.5 pl-3 text-sm"
            >
              Edit
            </button>
          </div>
          <AnswerList rows={rows} />
        </section>
      ))}
      {hasFees && (
        <div className="col-span-full rounded-md border bg-surface px-4 py-3">
          <p className="flex justify-between text-[0.9375rem]">
            Application fee <span>{money(APPLICATION_FEE)}</span>
          </p>
          <Checkbox
            name="refundableDeposit"
            checked={answers.refundableDeposit === 'yes'}
            onChange={({ target }) => ask('refundableDeposit').onAnswer(target.checked ? 'yes' : 'no')}
          >
            Add the refundable deposit of {money(REFUNDABLE_DEPOSIT)}
          </Checkbox>
          <p className="mt-1 flex justify-between border-t pt-2 font-bold">
            {isCharged ? 'To pay now' : 'Total, not taken online'} <span>{money(total)}</span>
          </p>
          {isCharged && (
            <p className="mt-1 text-sm text-muted">
              {PROMISES.fee} {PROMISES.deposit}
            </p>
          )}
        </div>
      )}
      <p className="col-span-full text-sm text-muted">{DECLARATION}</p>
      <QuestionField name="signature" label="Signature" placeholder="Your full name" isRequired {...ask('signature')} />
    </>
  );
}
