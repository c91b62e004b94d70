import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SubmitButton } from '#components/forms/submit-button';
import { ShownValues } from './shown-values';

type Props = { text: Record<string, string>; saveLabel: string; children: ReactNode };

/** The inside of a long form, whose Save button stays in view. */
export function RecordLayout({ text, saveLabel, children }: Props) {
  return (
    <div className="[&_:is(input,select,textarea,button)]:scroll-mb-44">
      {/* Enter presses a form's first button, which must not be one that releases an edit. */}
      <button aria-hidden tabIndex={-1} className="sr-only" />
      <ShownValues text={text} />
      {children}
      <div className="sticky bottom-0 z-10 flex justify-end border-t bg-paper py-3">
        <SubmitButton className="button button-primary max-sm:w-full">{saveLabel}</SubmitButton>
      </div>
    </div>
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

type FoldProps = { title: string; note?: ReactNode; summary: string; isOpen: boolean; children: ReactNode };

/** A section that most edits leave alone. */
export function FoldedSection({ title, note, summary, isOpen, children }: FoldProps) {
  return (
    <FormSection {...{ title, note }}>
      <details open={isOpen} className="col-span-full min-w-0">
        <summary className="link w-fit py-1.5 font-semibold">{summary}</summary>
        <div className="grid grid-cols-2 gap-4 pt-3 lg:grid-cols-6">{children}</div>
      </details>
    </FormSection>
  );
}

const WIDTHS = { third: 'lg:col-span-2', half: 'col-span-2 lg:col-span-3', whole: 'col-span-full' };
export type CellWidth = keyof typeof WIDTHS;

/** With an `id`, a link can lead to it. */
export function FormCell({ id, width = 'third', children }: { id?: string; width?: CellWidth; children: ReactNode }) {
  return (
    <div
      id={id}
      className={clsx(
        'min-w-0 scroll-mt-24 rounded-sm outline-offset-4 outline-accent target:outline-2',
        WIDTHS[width],
      )}
    >
      {children}
    </div>
  );
}
