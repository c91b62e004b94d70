import type { ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';

type Props = { title: string; back?: { href: string; label: string }; actions?: ReactNode; children?: ReactNode };

/** The top of an admin page. `children` is the line under the title. */
export function PageHeader({ title, back, actions, children }: Props) {
  return (
    <div className="mb-5">
      {back && (
        <Link
          href={back.href}
          className="mb-1 inline-flex min-h-8 items-center gap-1 text-sm text-muted hover:text-accent print:hidden"
        >
          <Icon name="arrow-left" /> {back.label}
        </Link>
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h1 className="title-section min-w-0 wrap-anywhere">{title}</h1>
        {actions && <div className="flex flex-wrap gap-2 print:hidden">{actions}</div>}
      </div>
      {children && <p className="mt-1 max-w-3xl text-muted">{children}</p>}
    </div>
  );
}
