import { SUBSCRIBER_PAGES } from '#lib/domain/alerts/subscription';
import { PAYMENT_CANCELED_PATH, PAYMENT_SUCCESS_PATH } from '#lib/domain/applications/application';
import { CONTACT_PAGE } from '#lib/domain/confirmations/contact-page';
import { FEED_PATH } from '#lib/domain/articles/article';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';

/** Each has an uncached twin, for an address with one of these choices in it. */
export const MARKET_CHOICES: Record<string, string[]> = {
  '/market-overview': ['publisher'],
  '/market-trends': ['place', 'type'],
  '/vacancy-rates': ['publisher', 'place'],
  '/predictive-analytics': ['place', 'type'],
  '/neighborhood-analysis': ['rank', 'publisher', 'compare'],
};

/** The public pages that have a fixed path. The middleware and the sitemap go by this list. */
export const FIXED_PAGES = [
  '/',
  '/map',
  '/neighborhoods',
  '/buildings',
  '/courses',
  '/artists',
  '/artists/submit',
  '/dob-permits',
  '/nyc-demographics-rental-data',
  '/team-commute',
  '/subscribers',
  '/creative-corner',
  '/blog',
  '/smart-tips',
  '/about-us',
  '/advertise',
  '/privacy',
  '/terms',
  '/space-calculator',
  '/comparables',
  '/compare',
  ...Object.keys(MARKET_CHOICES),
  '/data',
  '/api',
];

/** The addresses with a fixed path that stay out of the sitemap. */
export const UNLISTED_PAGES = [
  PAYMENT_SUCCESS_PATH,
  PAYMENT_CANCELED_PATH,
  CONTACT_PAGE,
  FEED_PATH,
  '/reset-password',
  ...SUBSCRIBER_PAGES,
];

/** Whether a link leads to a page, leaving out those whose slugs only the database knows. */
export function hasPage(href: string) {
  const path = href.replace(/[?#].*/, '');
  const [, section, slug = '', ...rest] = path.split('/');
  if (FIXED_PAGES.includes(path)) return true;
  if (rest.length > 0) return false;
  return Boolean(
    (section === 'neighborhoods' && neighborhoodBySlug(slug)) || (section === 'boroughs' && boroughBySlug(slug)),
  );
}

/** When the guides and the about, privacy and terms pages last changed. The sitemap reports it. */
export const TEXTS_UPDATED = '2026-12-25';
