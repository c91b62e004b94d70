'use client';

import { useState, type MouseEvent } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Panel } from '#components/ui/panel';
import { Tag } from '#components/ui/tag';
import { closeOverlay } from '#lib/browser/overlays';
import { scrollToId } from '#lib/browser/scrolling';
import { useSite } from '#lib/browser/site-context';
import { useSectionInView } from '#lib/browser/use-section-in-view';
import type { NavLink } from '#lib/domain/site/navigation';
import { quickNavigation, type QuickEntry } from '#lib/domain/site/quick-navigation';

const LOCKS_SCROLL_BELOW_PX = 1024;

function EntryLink({ link: { label, href, badge, description }, current }: { link: NavLink; current: string }) {
  function onClick(event: MouseEvent) {
    closeOverlay();
    // Scrolling in place keeps the filters that following the link would drop.
    if (location.pathname === '/' && href.startsWith('/#') && scrollToId(href.slice(2))) event.preventDefault();
  }
  return (
    <Link
      href={href}
      onClick={onClick}
      aria-current={href === current ? 'location' : undefined}
      className="block flex-1 border-l-2 border-transparent px-4.5 py-2.5 -outline-offset-2 hover:bg-sunken aria-[current]:border-accent aria-[current]:bg-sunken"
    >
      <span className="font-semibold">{label}</span> <Tag>{badge}</Tag>
      <span className="block text-sm text-muted">{description}</span>
    </Link>
  );
}

function Entry({ entry, current }: { entry: QuickEntry; current: string }) {
  const { children = [] } = entry;
  const [choice, setChoice] = useState<boolean | null>(null);
  const isExpanded = choice ?? children.some(({ href }) => href === current);
  return (
    <li>
      <div className="flex items-center">
        <EntryLink link={entry} current={current} />
        {children.length > 0 && (
          <button
            type="button"
            aria-label={`More under ${entry.label}`}
            aria-expanded={isExpanded}
            onClick={() => setChoice(!isExpanded)}
            className="icon-button mx-2"
          >
            <Icon name="chevron-down" className={isExpanded ? 'rotate-180' : undefined} />
          </button>
        )}
      </div>
      {isExpanded && (
        <div className="pl-5">
          {children.map((link) => (
            <EntryLink key={link.label} link={{ ...link, description: undefined }} current={current} />
          ))}
        </div>
      )}
    </li>
  );
}

export default function QuickNavigation() {
  const { buildingCount, buildings_page_enabled } = useSite().live;
  const current = useSectionInView();
  const [isModal] = useState(() => window.innerWidth < LOCKS_SCROLL_BELOW_PX);
  return (
    <Panel
      title="Quick Navigation"
      description="Jump to any section"
      placement="narrow"
      isModal={isModal}
      onClose={closeOverlay}
    >
      <nav aria-label="Sections">
        <ul className="py-2">
          {quickNavigation({ count: buildingCount, isEnabled: buildings_page_enabled }).map((entry) => (
            <Entry key={entry.label} entry={entry} current={current} />
          ))}
        </ul>
      </nav>
    </Panel>
  );
}
