import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { TASKS, type TaskCounts } from '#lib/domain/dashboard/tasks';
import { count } from '#lib/domain/format';

export function TaskList({ counts }: { counts: TaskCounts }) {
  const tasks = Object.entries(TASKS).map(([name, task]) => ({ ...task, waiting: counts[name as keyof TaskCounts] }));
  const due = tasks.filter(({ waiting }) => waiting > 0);
  const clear = tasks.filter(({ waiting }) => waiting === 0);
  return (
    <section aria-labelledby="to-do">
      <h2 id="to-do" className="title-group mb-3">
        To do today
      </h2>
      <ul className="divide-y rounded-md border bg-surface">
        {due.map(({ label, advice, href, waiting }) => (
          <li key={href}>
            <Link href={href} className="flex items-center gap-4 px-4 py-3 hover:bg-paper">
              <span className="min-w-0 flex-1">
                <span className="block font-semibold">{label}</span>{' '}
                <span className="block text-sm text-muted">{advice}</span>
              </span>{' '}
              <span className="text-2xl font-bold tracking-tight text-accent">{count(waiting)}</span>
              <Icon name="chevron-right" className="text-muted" />
            </Link>
          </li>
        ))}
        {due.length === 0 && <li className="px-4 py-6 text-center font-semibold">Nothing needs you today.</li>}
      </ul>
      <ul aria-label="Nothing waiting" className="mt-3 grid gap-x-4 text-sm text-muted sm:grid-cols-2">
        {clear.map(({ label, href }) => (
          <li key={href}>
            <Link href={href} className="flex min-h-7 items-center gap-1.5 hover:text-ink">
              <Icon name="check" className="text-good" /> No {label.toLowerCase()}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
