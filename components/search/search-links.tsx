import type { ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import type { NavLink } from '#lib/domain/site/navigation';

type Props = { teamHref: string; links: NavLink[]; children?: ReactNode };

/** Other ways to look at a search. */
export function SearchLinks({ teamHref, links, children }: Props) {
  return (
    <div className="search-links">
      {children}
      <Link href={teamHref} rel="nofollow" className="flex items-center gap-1.5 font-semibold hover:text-accent">
        <Icon name="team" /> Team commute
      </Link>
      {links.map(({ label, href }) => (
        <Link key={href} href={href} className="link">
          {label}
        </Link>
      ))}
    </div>
  );
}
