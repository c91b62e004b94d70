import type { ReactNode } from 'react';
import { Divider } from '#components/ui/divider';
import { Link } from '#components/ui/link';

type Props = { title: string; note?: string; more: { href: string; label: string }; children: ReactNode };

/** A few of something, and the way to all of it. */
export function LinkedSection({ title, note, more, children }: Props) {
  return (
    <section aria-label={title} className="mt-14">
      <Divider variant="minimal" />
      <div className="mt-5 mb-4 flex flex-wrap items-end justify-between gap-x-6 gap-y-1">
        <div className="min-w-0">
          <h2 className="title-section">{title}</h2>
          {note && <p className="mt-1 text-muted">{note}</p>}
        </div>
        <Link href={more.href} className="link py-1 text-sm font-semibold">
          {more.label}
        </Link>
      </div>
      {children}
    </section>
  );
}
