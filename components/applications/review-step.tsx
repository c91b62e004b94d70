import { problemsOf, type Answers } from '#lib/domain/applications/form';
import { answerText, DOCUMENTS, isIdentity, MASKS, SECTIONS, type Question } from '#lib/domain/applications/steps';
import { AnswerList } from './answer-list';

type Props = { answers: Answers; documents: File[]; onEdit(step: number, part: string): void };

export function ReviewStep({ answers, documents, onEdit }: Props) {
  const problems = problemsOf(answers);
  function rowOf(question: Question) {
    const { name, label } = question;
    const answer = answers[name]?.trim();
    if (problems[name]) return { label, answer: <span className="font-medium text-brick">{problems[name]}</span> };
    return answer ? { label, answer: isIdentity(name) ? MASKS[name] : answerText(question, answer) } : [];
  }
  const parts = [
    ...SECTIONS.map(({ title, step, questions }) => ({ title, step, rows: questions.flatMap(rowOf) })),
    { ...DOCUMENTS, rows: documents.map(({ name }, index) => ({ label: `File ${index + 1}`, answer: name })) },
  ];

  return (
    <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
      {parts.map(({ title, step, rows }) => (
        <section key={title} className="border-t py-1.5">
          <div className="flex items-center justify-between">
            <h4 className="font-bold">{title}</h4>
            <button
              type="button"
              aria-label={`${rows.length > 0 ? 'Edit' : 'Add'} ${title}`}
              onClick={() => onEdit(step, title)}
              className="link py-1.5 pl-3 text-sm"
            >
              {rows.length > 0 ? 'Edit' : 'Add'}
            </button>
          </div>
          {rows.length > 0 && (
            <div className="pb-2">
              <AnswerList rows={rows} />
            </div>
          )}
        </section>
      ))}
    </div>
  );
}
