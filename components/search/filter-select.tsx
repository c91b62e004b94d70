import clsx from 'clsx';
import type { ComponentProps } from 'react';
import type { Select } from '#lib/domain/listings/filter-spec';

type Props = ComponentProps<'select'> & { menu: Select };

export function FilterSelect({ menu: { name, any, value, options }, className, ...select }: Props) {
  return (
    <select name={name} className={clsx('input', value && 'border-ink font-semibold', className)} {...select}>
      <option value="">{any}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
