import { useId, type ReactNode } from 'react';

type Props = { title: string; note?: ReactNode; actions?: ReactNode; children: ReactNode };

/** One of a page's stack of sections. */
export function PageSection({ title, note, actions, children }: Props) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3">
      <div>
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <h2 id={id} className="title-group">
            {title}
          </h2>
          {actions}
        </div>
        {note && <p className="mt-1 max-w-3xl text-sm text-muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}
