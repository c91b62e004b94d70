'use client';

import { NeighborhoodColumns } from '#components/places/neighborhood-columns';
import { Remembered } from '#components/site/remembered';
import { Link } from '#components/ui/link';
import { LAZY_LAYOUT } from '#lib/browser/lazy-layout';
import { useSite } from '#lib/browser/site-context';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { Wordmark } from './wordmark';

const LINKS = {
  '/': 'Search spaces',
  '/map': 'Map Search',
  '/neighborhoods': 'Neighborhoods',
  '/spaces-for': 'Kinds of work',
  '/buildings': 'Buildings',
  '/dob-permits': 'Building permits',
  '/nyc-demographics-rental-data': 'Demographics',
  '/data': 'Data and Method',
  '/space-calculator': 'Space Calculator',
  '/subscribers': 'Alerts',
  '/my': 'Your conversations',
  '/creative-corner': 'Creative Corner',
  '/advertise': 'Advertise',
  '/landlord/sign-in': 'Landlord sign-in',
  '/about-us': 'About Us',
  '/api': 'API',
  '/privacy': 'Privacy',
  '/terms': 'Terms',
};

function FooterLinks() {
  const { name, icon, logo, hours, contact_phone, leasing_email, standing, live } = useSite();
  const links = Object.entries(LINKS).filter(([href]) => href !== '/buildings' || live.buildings_page_enabled);
  return (
    <div className="page grid gap-x-12 gap-y-6 py-6 sm:gap-y-8 sm:py-10 xl:grid-cols-[1fr_3.4fr]">
      <div>
        <Wordmark {...{ name, icon, logo }} />
        <address className="mt-3 grid justify-items-start text-[0.9375rem] not-italic *:py-0.5">
          <a href={callLink(contact_phone)} className="link">
            {contact_phone}
          </a>
          <a href={mailLink(leasing_email)} className="link break-all">
            {leasing_email}
          </a>
          <span className="text-muted first-letter:uppercase">{hours}</span>
        </address>
      </div>
      <nav aria-label="Neighborhoods" className="footer-places">
        <NeighborhoodColumns />
      </nav>
      <div className="flex flex-wrap justify-between gap-x-10 gap-y-4 border-t pt-5 text-sm xl:col-span-2">
        <nav aria-label="Site" className="flex flex-wrap gap-x-5">
          {links.map(([href, label]) => (
            <Link key={href} href={href} className="py-1 font-semibold hover:text-accent">
              {label}
            </Link>
          ))}
        </nav>
        <p className="max-w-xl text-muted">{standing}</p>
      </div>
    </div>
  );
}

export const Footer = () => (
  <Remembered
    as="footer"
    id="site-links"
    {...LAZY_LAYOUT}
    className="mt-10 sm:mt-20 border-t border-ink pb-dock lg:pb-0 print:hidden"
  >
    <FooterLinks />
  </Remembered>
);
