'use client';

import clsx from 'clsx';
import { useId, useRef, useState } from 'react';
import { Form } from '#components/forms/form';
import { useCourseProgress } from '#lib/browser/course-progress';
import { scoreOf } from '#lib/domain/courses/progress';
import type { Question } from '#lib/domain/courses/shapes';

type QuestionProps = { number: number; item: Question; checked: number | undefined };

/** `checked` is the choice that was submitted, once there is one. */
function QuizQuestion({ number, item: { question, choices, answer, explanation }, checked }: QuestionProps) {
  const isChecked = checked !== undefined;
  const answerText = `The answer is “${choices[answer]}”.`;
  return (
    <fieldset disabled={isChecked} className="min-w-0">
      <legend className="text-[1.0625rem] font-semibold">
        {number}. {question}
      </legend>
      <div className="mt-2.5 grid gap-2">
        {choices.map((choice, index) => (
          <label
            key={index}
            className={clsx(
              'flex min-h-11 items-center gap-3 rounded-md border bg-surface px-3 py-2',
              !isChecked && 'cursor-pointer hover:border-edge has-checked:border-ink',
              isChecked && (index === answer ? 'border-good ring-1 ring-good' : index === checked && 'border-brick'),
            )}
          >
            <input type="radio" name={`question-${number}`} value={index} required className="checkbox" />
            <span className="min-w-0">{choice}</span>
          </label>
        ))}
      </div>
      {isChecked && (
        <p className="mt-2.5">
          <strong className={checked === answer ? 'text-good' : 'text-brick'}>
            {checked === answer ? 'Right.' : `Not quite. ${answerText}`}
          </strong>{' '}
          {explanation}
        </p>
      )}
      <noscript>
        <details className="mt-2.5">
          <summary className="link py-1 font-semibold">Show the answer</summary>
          {answerText} {explanation}
        </details>
      </noscript>
    </fieldset>
  );
}

export function Quiz({ courseId, quiz }: { courseId: string; quiz: Question[] }) {
  const [progress, keep] = useCourseProgress(courseId);
  const [chosen, setChosen] = useState<number[] | null>(null);
  const score = chosen && scoreOf(quiz, chosen);
  const id = useId();
  const result = useRef<HTMLParagraphElement>(null);

  async function checkOrRestart(form: FormData) {
    if (chosen) {
      setChosen(null);
      requestAnimationFrame(() => document.getElementById(id)?.querySelector('input')?.focus());
    } else {
      const answers = quiz.map((_item, index) => Number(form.get(`question-${index + 1}`)));
      setChosen(answers);
      keep({ ...progress, score: scoreOf(quiz, answers) });
      // Away from the button, so that a second press of a key does not start again.
      result.current?.focus();
    }
    return {};
  }

  return (
    <Form id={id} action={checkOrRestart} inBackground resets={chosen !== null} className="mt-6 grid gap-8">
      {quiz.map((item, index) => (
        <QuizQuestion key={index} number={index + 1} item={item} checked={chosen?.[index]} />
      ))}
      {/* The result takes the first button's place, so that no second click lands on Try again. */}
      <div className="grid justify-items-start noscript:hidden">
        <p
          ref={result}
          role="status"
          tabIndex={-1}
          className="font-semibold outline-none not-empty:mb-3 not-empty:min-h-11"
        >
          {score && `You got ${score.right} of ${score.total} right. Each answer is explained above.`}
        </p>
        <button className={clsx('button', !score && 'button-primary')}>
          {score ? 'Try again' : 'Check my answers'}
        </button>
      </div>
    </Form>
  );
}
