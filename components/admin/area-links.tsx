'use client';

import clsx from 'clsx';
import { useSelectedLayoutSegment } from 'next/navigation';
import { useState } from 'react';
import { Icon } from '#components/ui/icon';
import type { IconName } from '#components/ui/icon-sprite';
import { Link } from '#components/ui/link';
import { sectionOf } from '#lib/domain/admin/menu';

/** `pages` are by their folder under the menu's root. A group of one page is a plain link. */
type Group = { label: string; icon?: IconName; pages: Record<string, { label: string }> };
export type Menu = { label: string; root: string; title?: string; groups: Group[] };

const ROW = 'flex items-center gap-2.5 rounded-md px-2 py-2.5 text-sm hover:bg-sunken md:py-1.5';
const CURRENT = 'aria-[current]:bg-sunken aria-[current]:font-semibold aria-[current]:text-ink';

export function AreaLinks({ label: menuLabel, root, title, groups }: Menu) {
  const selected = useSelectedLayoutSegment() ?? '';
  const current = groups.some(({ pages }) => selected in pages) ? selected : sectionOf(selected);
  const [isOpen, setIsOpen] = useState(false);
  const linkTo = (folder: string) => ({
    href: folder ? `${root}/${folder}` : root,
    'aria-current': folder === current ? ('page' as const) : undefined,
    onClick: () => setIsOpen(false),
  });
  return (
    <>
      <button
        aria-label="Menu"
        aria-expanded={isOpen}
        className="icon-button order-1 -mr-2 text-lg md:hidden noscript:hidden"
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name={isOpen ? 'close' : 'menu'} />
      </button>
      <nav
        aria-label={menuLabel}
        className={clsx(
          'grid content-start gap-0.5 max-md:order-last max-md:w-full md:-m-1 md:overflow-y-auto md:p-1',
          !isOpen && 'max-md:not-noscript:hidden',
        )}
      >
        {title && <p className="eyebrow px-2 pb-0.5 text-[0.6875rem] wrap-anywhere">{title}</p>}
        {groups.map(({ label, icon, pages }) => {
          const [first = '', ...others] = Object.keys(pages);
          const name = (
            <>
              {icon && <Icon name={icon} className="text-muted" />} {label}
            </>
          );
          return others.length === 0 ? (
            <Link key={label} {...linkTo(first)} className={clsx(ROW, CURRENT, 'font-medium')}>
              {name}
            </Link>
          ) : (
            <details key={label} open={current in pages} className="group">
              <summary className={clsx(ROW, 'cursor-pointer list-none font-medium')}>
                {name}
                <Icon name="chevron-right" className="ml-auto text-muted group-open:rotate-90" />
              </summary>
              <div className="mb-1 ml-4 grid gap-px border-l pl-2">
                {Object.entries(pages).map(([folder, page]) => (
                  <Link key={folder} {...linkTo(folder)} className={clsx(ROW, CURRENT, 'text-muted')}>
                    {page.label}
                  </Link>
                ))}
              </div>
            </details>
          );
        })}
      </nav>
    </>
  );
}
