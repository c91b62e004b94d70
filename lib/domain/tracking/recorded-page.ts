import { matchRoute } from '#lib/domain/routes/match-route';

/** Stands for every page that is not known to be public: private links, and addresses that lead nowhere. */
export const OTHER_PAGE = 'other';

/** A private link's path may hold its token, so only what a sitemap could list is kept. */
export function recordedPage(address: string) {
  const path = address.replace(/[?#].*/, '');
  const route = matchRoute(path);
  return route && !route.crawlers ? path : OTHER_PAGE;
}
