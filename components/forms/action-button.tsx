import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Form, type FormProps } from './form';

type Props = Pick<FormProps, 'action' | 'fields' | 'confirm' | 'className'> & { children: ReactNode };

/** A form that is one button. */
export function ActionButton({ className, children, ...form }: Props) {
  return (
    <Form {...form}>
      <button className={clsx('button button-small', className)}>{children}</button>
    </Form>
  );
}
