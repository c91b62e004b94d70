import clsx from 'clsx';
import { PageSection } from '#components/admin/page-section';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import type { Task } from '#lib/domain/dashboard/tasks';
import { count } from '#lib/domain/format';

/** Work that is waiting. With none it shows nothing. */
export function TaskList({ title, tasks, isTrouble }: { title: string; tasks: Task[]; isTrouble?: boolean }) {
  if (tasks.length === 0) return null;
  return (
    <PageSection title={title}>
      <ul className={clsx('divide-y overflow-hidden rounded-md border bg-surface', isTrouble && 'border-brick')}>
        {tasks.map(({ label, advice, href, waiting, items = [] }) => (
          <li key={href}>
            <Link href={href} className="flex items-center gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-paper">
              <span className="min-w-0 flex-1 wrap-anywhere">
                <span className="block font-semibold">{label}</span>{' '}
                <span className="block text-sm text-muted">{advice}</span>
              </span>{' '}
              {waiting !== undefined && (
                <span className={clsx('text-lg font-bold', isTrouble && 'text-brick')}>{count(waiting)}</span>
              )}
              <Icon name="chevron-right" className="text-muted" />
            </Link>
            {items.length > 0 && (
              <ul className="mx-4 mb-2.5 border-l text-sm">
                {items.map((item) => (
                  <li key={item.href}>
                    <Link href={item.href} className="block truncate py-1.5 pl-3 hover:bg-paper">
                      {item.label} <span className="ml-1 text-muted">{item.detail}</span>
                    </Link>
                  </li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
    </PageSection>
  );
}

export function ClearTasks({ tasks }: { tasks: Task[] }) {
  return (
    <details className="group text-sm text-muted">
      <summary className="flex min-h-8 w-fit items-center gap-1.5 hover:text-ink">
        <Icon name="chevron-right" className="group-open:rotate-90" /> Nothing waits in {tasks.length} other lists
      </summary>
      <ul className="grid gap-x-4 sm:grid-cols-2 xl:grid-cols-3">
        {tasks.map(({ label, href }) => (
          <li key={href}>
            <Link href={href} className="flex min-h-7 items-center gap-1.5 hover:text-ink">
              <Icon name="check" className="text-good" /> No {label.toLowerCase()}
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}
