import { ROUTES } from './route-table';

/** When the guides and the about, privacy and terms pages last changed. The sitemap reports it. */
export const TEXTS_UPDATED = '2026-12-31';

export const LISTED_ROUTES = ROUTES.filter(({ crawlers }) => !crawlers);

/** The listed pages that have no slug. */
export const FIXED_PAGES = LISTED_ROUTES.flatMap(({ pattern, slugs }) => (slugs ? [] : pattern));

export function robotsText(siteUrl: string) {
  const closed = ROUTES.flatMap(({ pattern, crawlers }) =>
    crawlers === 'closed' ? pattern.replace(/\[\w+\]/, '') : [],
  );
  // Every address with a query is a filtered copy of a page that the sitemap has.
  const rules = ['/admin', '/landlord$', '/landlord/', '/api/', ...closed, '/*?'].map((path) => `Disallow: ${path}`);
  return ['User-agent: *', ...rules, '', `Sitemap: ${siteUrl}/sitemap.xml`, ''].join('\n');
}
