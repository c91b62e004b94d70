import { TextArea } from '#components/ui/field';
import { Icon } from '#components/ui/icon';
import { COURSE_LIMITS } from '#lib/domain/courses/course';
import type { Question } from '#lib/domain/courses/shapes';

export const NO_ANSWER = -1;
const LINE = { maxLength: COURSE_LIMITS.line, required: false };

type Props = { name: string; item: Question & { id: string }; change(changes: Partial<Question>): void };

export function QuestionFields({ name, item: { id, question, choices, answer, explanation }, change }: Props) {
  const removeChoice = (index: number) =>
    change({
      choices: choices.filter((_, place) => place !== index),
      answer: answer === index ? NO_ANSWER : answer - Number(answer > index),
    });
  return (
    <>
      <TextArea
        label="Question"
        name={name}
        rows={2}
        {...LINE}
        value={question}
        onChange={({ target }) => change({ question: target.value })}
      />
      <fieldset className="grid min-w-0 gap-2">
        <legend className="mb-1 text-sm font-semibold">Choices, with the right one marked</legend>
        {choices.map((choice, index) => (
          <div key={index} className="flex items-center gap-2">
            <input
              type="radio"
              name={`answer-${id}`}
              aria-label={`Choice ${index + 1} is right`}
              className="checkbox size-6"
              checked={answer === index}
              onChange={() => change({ answer: index })}
            />
            <input
              name={`${name}-choice-${index}`}
              aria-label={`Choice ${index + 1}`}
              className="input"
              {...LINE}
              value={choice}
              onChange={({ target }) => change({ choices: choices.with(index, target.value) })}
            />
            <button
              type="button"
              aria-label={`Remove choice ${index + 1}`}
              className="icon-button size-9"
              onClick={() => removeChoice(index)}
            >
              <Icon name="minus" />
            </button>
          </div>
        ))}
        {choices.length < COURSE_LIMITS.choices && (
          <button
            type="button"
            className="link justify-self-start py-1 text-sm font-semibold"
            onClick={() => change({ choices: [...choices, ''] })}
          >
            Add a choice
          </button>
        )}
      </fieldset>
      <TextArea
        label="Explanation"
        name={`${name}-explanation`}
        rows={2}
        {...LINE}
        value={explanation}
        onChange={({ target }) => change({ explanation: target.value })}
      />
    </>
  );
}
