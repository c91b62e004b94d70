'use client';

import { createContext, use, useId } from 'react';

export type Report = { problem?: string; details?: { title: string; text: string }[] };

type FormState = Report & {
  isPending?: boolean;
  isUnsaved?: boolean;
  field?: string;
  /** False when the form shows the problem itself, since its field cannot be seen. */
  isAtField?: boolean;
  typed?: Record<string, string>;
};

/** What a form tells its controls. */
export const FormContext = createContext<FormState>({});

export function Problem({ problem, details, ...box }: Report & { id?: string; role?: 'alert'; className?: string }) {
  return (
    <div data-report {...box}>
      <p className="text-sm font-medium wrap-anywhere whitespace-normal text-brick">{problem}</p>
      {details?.map(({ title, text }) => (
        <p key={title} className="mt-2 text-sm wrap-anywhere">
          <strong className="block font-semibold">{title}</strong>
          {text}
        </p>
      ))}
    </div>
  );
}

/** Makes a control a field: spread `control` on it, and put `message` under it. `own` is a problem that it knows itself. */
export function useField(name: string | undefined, own?: string) {
  const { field, isAtField, problem, details, typed } = use(FormContext);
  const id = useId();
  const isAtFault = name !== undefined && name === field;
  const report = isAtFault && isAtField ? { problem, details, role: 'alert' as const } : own && { problem: own };
  return {
    typed: typed?.[name ?? ''],
    control: {
      name,
      'data-field': '',
      'aria-invalid': isAtFault || Boolean(own) || undefined,
      'aria-describedby': report ? id : undefined,
    },
    message: report && <Problem id={id} className="mt-1" {...report} />,
  };
}
