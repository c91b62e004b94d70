import clsx from 'clsx';
import { useState, type ChangeEvent, type ComponentProps } from 'react';
import { ChoiceField, TextArea, TextField, type Choices } from '#components/ui/field';
import { LEASE_LENGTHS } from '#lib/domain/applications/form';
import type { Question } from '#lib/domain/applications/steps';
import { newYorkDate } from '#lib/domain/calendar';

const INPUTS: Partial<Record<NonNullable<Question['kind']>, ComponentProps<'input'>>> = {
  date: { type: 'date' },
  tel: { type: 'tel' },
  email: { type: 'email' },
  count: { inputMode: 'numeric' },
  amount: { inputMode: 'decimal', placeholder: '$' },
  // Some browsers send what they spell-check to a server.
  identity: { inputMode: 'numeric', spellCheck: false },
};

const CHOICES: Record<'lease' | 'yes-no', Choices> = {
  lease: LEASE_LENGTHS.map((length) => [length, length]),
  'yes-no': [
    ['no', 'No'],
    ['yes', 'Yes'],
  ],
};

/** An accepted offer may bring a lease length that the list lacks. */
function choicesOf(kind: keyof typeof CHOICES, given: string[]): Choices {
  const others = [...new Set(given)].filter((answer) => answer && !CHOICES[kind].some(([value]) => value === answer));
  return [['', 'Select...'], ...others.map((answer): [string, string] => [answer, answer]), ...CHOICES[kind]];
}

type Props = Question & { value?: string; problem?: string; onAnswer(answer: string): void };

export function QuestionField({ name, label, kind, isRequired, isHalf, value = '', problem, ...more }: Props) {
  const { onAnswer, autoComplete = 'off', placeholder } = more;
  const [firstValue] = useState(value);
  const control = {
    name,
    label,
    problem,
    value,
    autoComplete,
    required: Boolean(isRequired),
    isMarkedRequired: isRequired,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) =>
      onAnswer(target.value),
  };
  return (
    <div className={clsx('min-w-0', !isHalf && 'sm:col-span-2')}>
      {kind === 'lease' || kind === 'yes-no' ? (
        <ChoiceField choices={choicesOf(kind, [firstValue, value])} {...control} />
      ) : kind === 'text' ? (
        <TextArea rows={2} {...control} />
      ) : (
        <TextField
          placeholder={placeholder}
          min={name === 'moveInDate' ? newYorkDate(new Date()) : undefined}
          {...(kind && INPUTS[kind])}
          {...control}
        />
      )}
    </div>
  );
}
