'use client';

export type Option = [value: string, label: string];
type Props = { name: string; label: string; any: string; value: string | number | undefined; options: Option[] };

export function FilterSelect({ name, label, any, value = '', options }: Props) {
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
