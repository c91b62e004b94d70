'use client';

import { useState } from 'react';
import { Options } from '#components/ui/field';

type Props = { name: string; label: string; any: string; choices: Record<string, string>; value?: string };

/** A select in a `ListSearch`, which applies as soon as it is chosen. */
export function ListFilter({ name, label, any, choices, value = '' }: Props) {
  // A choice shows until the list's address changes, which then decides, also after Back.
  const [choice, setChoice] = useState({ value, over: value });
  if (choice.over !== value) setChoice({ value, over: value });
  return (
    <select
      name={name}
      aria-label={label}
      value={choice.value}
      onChange={({ target }) => {
        setChoice({ value: target.value, over: value });
        target.form?.requestSubmit();
      }}
      className="input w-auto max-w-48 field-sizing-content max-sm:grow"
    >
      <Options choices={[['', any], ...Object.entries(choices)]} />
    </select>
  );
}
