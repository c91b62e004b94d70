import { useId, type ComponentProps, type ReactNode } from 'react';

type Labelled = { label: string; isOptional?: boolean };

function Field({ label, isOptional, children }: Labelled & { children(id: string): ReactNode }) {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1 block text-sm font-semibold">
        {label} {isOptional && <span className="font-normal text-muted">(optional)</span>}
      </label>
      {children(id)}
    </div>
  );
}

export function TextField({ label, isOptional, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, isOptional }}>
      {(id) => <input id={id} className="input" required={!isOptional} {...input} />}
    </Field>
  );
}

export function TextArea({ label, isOptional, ...input }: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field {...{ label, isOptional }}>
      {(id) => <textarea id={id} rows={3} className="input block" required={!isOptional} {...input} />}
    </Field>
  );
}

/** Pairs, since an object would put a value such as '2026' first. */
export type Choices = readonly (readonly [value: string, text: string])[];

export const Options = ({ choices }: { choices: Choices }) =>
  choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

type Select = { label: string } & Omit<ComponentProps<'select'>, 'children'>;

export function ChoiceField({ label, choices, ...select }: Select & { choices: Choices }) {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} className="input" {...select}>
          <Options choices={choices} />
        </select>
      )}
    </Field>
  );
}

/** A required choice among words that are their own values. */
export function SelectField({ options, ...select }: Select & { options: readonly string[] }) {
  return (
    <ChoiceField required choices={[['', 'Select...'], ...options.map((word) => [word, word] as const)]} {...select} />
  );
}

export function Checkbox({ children, ...input }: ComponentProps<'input'>) {
  return (
    <label className="flex min-h-9 cursor-pointer items-center gap-2.5 text-[0.9375rem] leading-snug">
      <input type="checkbox" className="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}
