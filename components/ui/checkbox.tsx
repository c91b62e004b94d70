'use client';

import { use, type ComponentProps } from 'react';
import { FormContext, useField } from './form-state';

export function Checkbox({ children, ...input }: ComponentProps<'input'>) {
  const { control, message, typed } = useField(input.name);
  const refill = use(FormContext).typed &&
    input.checked === undefined && { defaultChecked: typed === (input.value ?? 'on') };
  return (
    <div>
      <label className="flex min-h-9 cursor-pointer items-center gap-2.5 text-[0.9375rem] leading-snug">
        <input type="checkbox" className="checkbox" {...control} {...input} {...refill} />
        <span>{children}</span>
      </label>
      {message}
    </div>
  );
}
