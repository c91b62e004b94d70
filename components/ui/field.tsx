'use client';

import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useField } from './form-state';

type Labelled = {
  label: string;
  isOptional?: boolean;
  /** Says so beside the label, for a form in which few fields are. */
  isMarkedRequired?: boolean;
  hint?: ReactNode;
  /** For a form that checks many fields at once. Any other problem comes from the form's outcome. */
  problem?: string;
};

/** The props for a control, and the label, hint and problem to put around it. */
function useLabelled<Control extends { name?: string; value?: unknown }>(props: Labelled & Control) {
  const { label, isOptional, isMarkedRequired, hint, problem, ...given } = props;
  const { control, message, typed } = useField(given.name, problem);
  const id = useId();
  const attributes = {
    ...control,
    id,
    'aria-describedby': clsx(control['aria-describedby'], hint && `${id}-hint`) || undefined,
    ...given,
    ...(typed !== undefined && given.value === undefined && { defaultValue: typed }),
  };
  const labelled = (input: ReactNode) => (
    <div className="min-w-0">
      <div className="mb-1 flex items-baseline justify-between gap-2 text-sm">
        <label htmlFor={id} className="grow font-semibold">
          {label} {isOptional && <span className="font-normal text-muted">(optional)</span>}
        </label>
        {isMarkedRequired && <span className="text-xs text-muted">Required</span>}
      </div>
      {input}
      {message}
      {hint && (
        <p id={`${id}-hint`} className="mt-1 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
  return [attributes, labelled] as const;
}

export function TextField(props: Labelled & ComponentProps<'input'>) {
  const [input, labelled] = useLabelled<ComponentProps<'input'>>(props);
  return labelled(<input className="input" required={!props.isOptional} {...input} />);
}

export function TextArea(props: Labelled & ComponentProps<'textarea'>) {
  const [input, labelled] = useLabelled<ComponentProps<'textarea'>>(props);
  return labelled(<textarea rows={3} className="input block" required={!props.isOptional} {...input} />);
}

/** Pairs, since an object would put a value such as '2026' first. */
export type Choices = readonly (readonly [value: string, text: string])[];

export const Options = ({ choices }: { choices: Choices }) =>
  choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

type Select = Omit<ComponentProps<'select'>, 'children'>;

export function ChoiceField({ choices, ...props }: Labelled & Select & { choices: Choices }) {
  const [select, labelled] = useLabelled<Select>(props);
  return labelled(
    <select className="input" {...select}>
      <Options choices={choices} />
    </select>,
  );
}

/** A required choice among words that are their own values. */
export function SelectField({ options, ...select }: Labelled & Select & { options: readonly string[] }) {
  return (
    <ChoiceField required choices={[['', 'Select...'], ...options.map((word) => [word, word] as const)]} {...select} />
  );
}

/** A choice whose label is elsewhere, as in a row of a table. */
export function BareSelect(select: ComponentProps<'select'>) {
  const { control, message } = useField(select.name);
  const describedBy = clsx(control['aria-describedby'], select['aria-describedby']) || undefined;
  return (
    <div className="min-w-0">
      <select className="input" {...control} {...select} aria-describedby={describedBy} />
      {message}
    </div>
  );
}

/** Controls that are one field together. */
export function FieldGroup({ name, legend, children }: { name: string; legend: ReactNode; children: ReactNode }) {
  const { control, message } = useField(name);
  return (
    <div>
      <fieldset {...control} tabIndex={-1} className="grid min-w-0 gap-2">
        <legend className="mb-1 text-sm font-semibold">{legend}</legend>
        {children}
      </fieldset>
      {message}
    </div>
  );
}
