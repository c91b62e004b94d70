import { newYorkDate } from '#lib/domain/calendar';
import { Refusal } from '#lib/domain/refusal';
import { matchRoute, pageFor } from '#lib/domain/routes/match-route';
import { conflictsOf, readSearch } from '#lib/domain/search/read-search';
import { resultsView, type ResultsReply } from '#lib/domain/search/results-view';
import type { Site } from '#lib/domain/site/site';
import { findResults, understand } from './queries';
import { countListings, onMarket } from './search-listings';

const ANY_SITE = 'https://site.invalid';

function routeOf(address: string) {
  const url = URL.parse(address, ANY_SITE);
  const route = url?.origin === ANY_SITE && matchRoute(url.pathname);
  if (!route) throw new Refusal('address must be a page of this site', { field: 'address' });
  return { route, url };
}

/**
 * What a search's address leads to, in one trip and without its page: the results, their number, or only where they
 * are shown. A submitted form's address is followed, as the middleware would.
 */
export async function resultsAt(asked: string, wants: string | null, site: Site): Promise<ResultsReply> {
  const first = routeOf(asked);
  const { route, url } = first.route.redirect
    ? routeOf(first.route.redirect.to(first.url.searchParams, newYorkDate(new Date())))
    : first;
  const address = url.pathname + url.search;
  const isResults = route.isSearch && pageFor(route, url.pathname, url.searchParams).isTwin;
  if (wants !== 'total' && !(wants === 'view' && isResults)) return { address };

  const { search: given, problems } = readSearch(url.searchParams);
  const search = await understand(route.slug ? { ...given, neighborhood: [route.slug] } : given);
  if (wants === 'view') return { address, view: resultsView(search, problems, await findResults(search), site) };
  return { address, total: await countListings(search, onMarket(search)), conflict: conflictsOf(search)[0]?.message };
}
