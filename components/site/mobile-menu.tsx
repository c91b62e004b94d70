'use client';

import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Panel } from '#components/ui/panel';
import { Tag } from '#components/ui/tag';
import { closeOverlay, overlay } from '#lib/browser/overlays';
import { useSite } from '#lib/browser/site-context';
import { callLink } from '#lib/domain/listings/links';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { MENUS, MOBILE_LINKS, type NavGroup, type NavLink } from '#lib/domain/site/navigation';

const NEIGHBORHOOD_MENU: NavGroup = {
  label: 'Neighborhoods',
  links: [
    { label: 'All neighborhoods', href: '/neighborhoods' },
    ...NEIGHBORHOODS.map(({ name, slug }) => ({ label: name, href: `/neighborhoods/${slug}` })),
  ],
};

function MenuLink({ link: { label, href, badge }, className }: { link: NavLink; className: string }) {
  return (
    <Link href={href} onClick={closeOverlay} className={`flex items-center gap-2 ${className}`}>
      {label} <Tag>{badge}</Tag>
    </Link>
  );
}

export default function MobileMenu() {
  const { contact_phone } = useSite();
  return (
    <Panel title="Menu" placement="narrow" onClose={closeOverlay}>
      <nav aria-label="Main" className="divide-y px-5">
        {[...MENUS, NEIGHBORHOOD_MENU].map(({ label, links }) => (
          <details key={label} open={label === 'Spaces'} className="group">
            <summary className="flex min-h-13 items-center justify-between text-lg font-semibold">
              {label} <Icon name="chevron-down" className="group-open:rotate-180" />
            </summary>
            <div className="pb-2 pl-3">
              {links.map((link) => (
                <MenuLink key={link.href} link={link} className="min-h-11" />
              ))}
            </div>
          </details>
        ))}
        {MOBILE_LINKS.map((link) => (
          <MenuLink key={link.href} link={link} className="min-h-13 text-lg font-semibold" />
        ))}
      </nav>
      <div className="mt-auto grid gap-2 p-5">
        <button type="button" onClick={() => overlay.set({ name: 'contact' })} className="button button-primary">
          Connect With Our Team
        </button>
        <a href={callLink(contact_phone)} className="button">
          <Icon name="phone" /> {contact_phone}
        </a>
      </div>
    </Panel>
  );
}
