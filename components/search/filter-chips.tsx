import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import type { ChipLink } from '#lib/domain/search/controls';

type Props = { chips: ChipLink[]; clearHref: string; go?(href: string): void };

export function FilterChips({ chips, clearHref, go }: Props) {
  if (chips.length === 0) return null;
  const linkTo = (href: string) => ({
    href,
    scroll: false,
    rel: 'nofollow',
    onNavigate: go && ((event: { preventDefault(): void }) => (event.preventDefault(), go(href))),
  });
  return (
    <ul aria-label="Filters in use" className="filter-chips">
      {chips.map(({ label, href }) => (
        <li key={label}>
          <Link {...linkTo(href)} aria-label={`Remove ${label}`} className="chip">
            <span className="truncate">{label}</span> <Icon name="close" className="text-muted" />
          </Link>
        </li>
      ))}
      <li>
        <Link {...linkTo(clearHref)} className="link block px-1 py-2 text-sm font-semibold">
          Clear Filters
        </Link>
      </li>
    </ul>
  );
}
