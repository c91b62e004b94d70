'use client';

import clsx from 'clsx';
import { useSelectedLayoutSegment } from 'next/navigation';
import { useState } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { sectionOf } from '#lib/domain/admin/pages';

// In a low window the menu scrolls.
const reveal = (link: HTMLElement | null) => void link?.scrollIntoView({ block: 'nearest' });

/** Each group's sections, by the path under `root`. */
export type Menu = { label: string; root: string; groups: Record<string, Record<string, string>> };

export function AreaLinks({ label: menuLabel, root, groups }: Menu) {
  const selected = useSelectedLayoutSegment() ?? '';
  const current = Object.values(groups).some((sections) => selected in sections) ? selected : sectionOf(selected);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        aria-label="Menu"
        aria-expanded={isOpen}
        className="icon-button order-1 -mr-2 text-lg md:hidden"
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name={isOpen ? 'close' : 'menu'} />
      </button>
      <nav
        aria-label={menuLabel}
        className={clsx(
          'grid content-start gap-3 max-md:order-last max-md:w-full max-md:grid-cols-2 md:-mx-1 md:overflow-y-auto md:px-1',
          !isOpen && 'max-md:hidden',
        )}
      >
        {Object.entries(groups).map(([group, sections]) => (
          <div key={group}>
            <p className="eyebrow px-2 pb-0.5 text-[0.6875rem] wrap-anywhere">{group}</p>
            {Object.entries(sections).map(([segment, label]) => (
              <Link
                key={segment}
                ref={segment === current ? reveal : undefined}
                href={segment ? `${root}/${segment}` : root}
                aria-current={segment === current ? 'page' : undefined}
                onClick={() => setIsOpen(false)}
                className="block rounded-md px-2 py-2 text-sm font-medium hover:bg-sunken aria-[current]:bg-sunken aria-[current]:font-semibold md:py-0.5"
              >
                {label}
              </Link>
            ))}
          </div>
        ))}
      </nav>
    </>
  );
}
