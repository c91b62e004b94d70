import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { AdminAction } from '#lib/domain/admin/outcome';
import { ActionForm } from './action-form';
import { ShownValues } from './shown-values';

type Props = {
  action: AdminAction;
  fields?: Record<string, string | number>;
  text: Record<string, string>;
  saveLabel: string;
  children: ReactNode;
};

/** A long form whose Save button, and any problem, stay in view. */
export function RecordForm({ action, fields, text, saveLabel, children }: Props) {
  return (
    <ActionForm
      {...{ action, fields }}
      warnsOnLeave
      className="[&_:is(input,select,textarea,button)]:scroll-mb-44 *:[[role=alert]]:sticky *:[[role=alert]]:bottom-20 *:[[role=alert]]:z-10 *:[[role=alert]]:rounded-md *:[[role=alert]]:border *:[[role=alert]]:border-brick *:[[role=alert]]:bg-surface *:[[role=alert]]:p-3 *:[[role=alert]]:shadow-panel"
    >
      {/* Enter presses a form's first button, which must not be one that releases an edit. */}
      <button aria-hidden tabIndex={-1} className="sr-only" />
      <ShownValues text={text} />
      {children}
      <div className="sticky bottom-0 z-10 flex justify-end border-t bg-paper py-3">
        <button className="button button-primary max-sm:w-full">{saveLabel}</button>
      </div>
    </ActionForm>
  );
}

export function FormSection({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 gap-x-10 gap-y-3 border-t py-6 xl:grid-cols-[14rem_minmax(0,1fr)]">
      <div>
        <h2 className="text-lg font-bold tracking-tight">{title}</h2>
        {note && <p className="mt-1 text-sm text-muted">{note}</p>}
      </div>
      <div className="grid grid-cols-2 content-start gap-4 lg:grid-cols-6">{children}</div>
    </section>
  );
}

const WIDTHS = { third: 'lg:col-span-2', half: 'col-span-2 lg:col-span-3', whole: 'col-span-full' };
export type CellWidth = keyof typeof WIDTHS;

export function FormCell({ width = 'third', children }: { width?: CellWidth; children: ReactNode }) {
  return <div className={clsx('min-w-0', WIDTHS[width])}>{children}</div>;
}
