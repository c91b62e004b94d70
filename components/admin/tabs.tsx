import { Link } from '#components/ui/link';

type Tab = { label: string; href: string; isCurrent: boolean; count?: number };

/** The views of one list, as links. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav aria-label={label} className="mb-4 flex gap-5 overflow-x-auto border-b print:hidden">
      {tabs.map(({ label, href, isCurrent, count }) => (
        <Link
          key={href}
          href={href}
          aria-current={isCurrent ? 'page' : undefined}
          className="min-w-6 shrink-0 border-b-2 border-transparent py-2.5 text-[0.9375rem] font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {label} {count !== undefined && <span className="text-sm text-muted">{count.toLocaleString('en-US')}</span>}
        </Link>
      ))}
    </nav>
  );
}
