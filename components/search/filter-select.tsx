'use client';

import type { Select } from '#lib/domain/listings/filter-spec';

export function FilterSelect({ name, label, any, value = '', options }: Select) {
  return (
    <select
      id={`filter-${name}`}
      name={name}
      aria-label={label}
      defaultValue={value}
      className={`input filter-select ${value === '' ? '' : 'border-ink font-semibold'}`}
    >
      <option value="">{any}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
