'use client';

import { NeighborhoodColumns } from '#components/places/neighborhood-columns';
import { Remembered } from '#components/site/remembered';
import { Icon } from '#components/ui/icon';
import type { IconName } from '#components/ui/icon-sprite';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { useSite } from '#lib/browser/site-context';
import { plural } from '#lib/domain/format';
import { callLink } from '#lib/domain/listings/links';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { HEADER_LINKS, MENUS, type NavLink } from '#lib/domain/site/navigation';
import { HeaderMenu } from './header-menu';
import { OverlayButton } from './overlay-button';
import { ThemeToggle } from './theme';
import { Wordmark } from './wordmark';

const ICON_LINKS: (NavLink & { icon: IconName })[] = [
  { label: 'Search', href: '/#search-filters', icon: 'search' },
  { label: 'Map Search', href: '/map', icon: 'map' },
  { label: 'About Us', href: '/about-us', icon: 'info' },
];

function MenuLinks({ links }: { links: NavLink[] }) {
  return (
    <ul className="grid grid-cols-3 gap-x-8 gap-y-5">
      {links.map(({ label, href, badge, description }) => (
        <li key={href}>
          <Link href={href} className="block border-t border-ink pt-2 hover:text-accent">
            <span className="title-group">{label}</span> <Tag>{badge}</Tag>
            <span className="block text-sm text-muted">{description}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function UtilityRow({ phone }: { phone: string }) {
  return (
    <nav
      aria-label="More links"
      className="page flex h-7 shrink-0 items-end justify-end gap-6 text-[0.8125rem] font-medium text-muted *:py-0.5 *:hover:text-accent max-lg:hidden"
    >
      {HEADER_LINKS.map(({ label, href }) => (
        <Link key={href} href={href}>
          {label}
        </Link>
      ))}
      <a href={callLink(phone)} className="flex items-center gap-1.5 text-ink">
        <Icon name="phone" /> {phone}
      </a>
    </nav>
  );
}

function HeaderRows({ listingCount }: { listingCount: number }) {
  const { name, icon, logo, contact_phone: phone } = useSite();
  return (
    <>
      <UtilityRow phone={phone} />
      <div className="page flex flex-1 items-center">
        <Link href="/" className="min-w-0 lg:mr-4 lg:shrink-0">
          <Wordmark {...{ name, icon, logo }} />
        </Link>

        <nav aria-label="Main" className="flex max-lg:hidden">
          {MENUS.map(({ label, links }) => (
            <HeaderMenu key={label} label={label}>
              <MenuLinks links={links} />
            </HeaderMenu>
          ))}
          <HeaderMenu label="Neighborhoods">
            <NeighborhoodColumns />
            <p className="mt-5 border-t pt-4 text-sm text-muted">
              {plural(listingCount, 'listing')}, and guides to {NEIGHBORHOODS.length} neighborhoods.{' '}
              <Link href="/neighborhoods" className="link text-ink">
                Compare them all
              </Link>
            </p>
          </HeaderMenu>
        </nav>

        <div className="ml-auto flex shrink-0 items-center max-lg:-mr-2">
          {ICON_LINKS.map(({ label, href, icon }) => (
            <Link key={href} href={href} aria-label={label} title={label} className="icon-button text-lg max-xl:hidden">
              <Icon name={icon} />
            </Link>
          ))}
          <ThemeToggle />
          <a href={callLink(phone)} aria-label={`Call ${phone}`} className="icon-button text-lg lg:hidden">
            <Icon name="phone" />
          </a>
          <OverlayButton opens={{ name: 'contact' }} className="button button-ink button-small ml-2 max-lg:hidden">
            Connect With Our Team
          </OverlayButton>
          <OverlayButton opens={{ name: 'menu' }} aria-label="Menu" className="icon-button text-xl lg:hidden">
            <Icon name="menu" />
          </OverlayButton>
          <a href="#site-links" aria-label="Menu" className="icon-button hidden text-xl max-lg:noscript:inline-flex">
            <Icon name="menu" />
          </a>
        </div>
      </div>
    </>
  );
}

export const Header = (rows: { listingCount: number }) => (
  <Remembered as="header" className="sticky top-0 z-30 flex h-header shrink-0 flex-col border-b bg-paper print:static">
    <HeaderRows {...rows} />
  </Remembered>
);
