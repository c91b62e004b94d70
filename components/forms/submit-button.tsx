'use client';

import { use, type ComponentProps, type ReactNode } from 'react';
import { FormContext } from '#components/ui/form-state';

/** A form's main button, which says `pending` while the form is on its way. */
export function SubmitButton({ pending, children, ...button }: ComponentProps<'button'> & { pending?: ReactNode }) {
  const { isPending } = use(FormContext);
  return (
    <button aria-disabled={isPending} className="button button-primary" {...button}>
      {(isPending && pending) || children}
    </button>
  );
}
