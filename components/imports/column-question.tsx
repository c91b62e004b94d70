import { FieldGroup } from '#components/ui/field';
import { answerInput } from '#lib/domain/imports/choices';
import type { Question, SurveyedTab } from '#lib/domain/imports/shapes';
import { Examples } from './examples';

const LEGENDS = { rent: 'Which column is the rent to advertise?', size: 'Which column is the size of the space?' };

type Props = { question: Question; columns: SurveyedTab['columns']; prefix: string };

/** The browser asks for an answer on the first tab alone, since a later one may be left out. */
export function ColumnQuestion({ question, columns, prefix }: Props) {
  const { field, options, answer } = question;
  const name = prefix + answerInput(field);
  const choices = [
    ...options.map(({ column }) => ({ value: column, ...columns[column] })),
    { value: 'none', heading: 'None of these', examples: undefined },
  ];
  return (
    <FieldGroup name={name} legend={LEGENDS[field]}>
      <div className="divide-y rounded-md border border-edge bg-surface">
        {choices.map(({ value, heading, examples }) => (
          <label key={value} className="flex min-h-11 cursor-pointer flex-wrap items-center gap-x-2.5 px-3 py-1.5">
            <input
              type="radio"
              {...{ name, value }}
              defaultChecked={value === answer}
              required={!prefix}
              className="checkbox"
            />
            <span className="grow font-semibold wrap-anywhere">{heading}</span>
            {examples && <Examples examples={examples} />}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
