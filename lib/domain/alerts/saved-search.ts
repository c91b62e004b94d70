import type { Filters } from '#lib/domain/listings/filters';
import { chipsOf } from '#lib/domain/search/chips';
import { filtersOf, searchQuery, searchUrl, type Search } from '#lib/domain/search/search-url';
import type { Alert } from './shapes';
import { NEW_ALERT_PAGE } from './subscription';

/** One spelling for each search, whatever its order or page, so that saving it again makes no second alert. */
export function alertQuery(search: Search) {
  const sorted = Object.entries(filtersOf(search)).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.toSorted() : value,
  ]);
  return searchQuery(Object.fromEntries(sorted));
}

export function newAlertUrl(search: Search) {
  const query = searchQuery(filtersOf(search));
  return NEW_ALERT_PAGE + (query && `?${query}`);
}

export const searchLabel = (filters: Filters) =>
  chipsOf(filters)
    .map(({ label }) => label)
    .join(' · ') || 'All spaces';

/** The results of a search, with what an alert told of at the top. */
export const newestUrl = (filters: Filters) => searchUrl({ ...filters, sort: 'newest' });

export const DIGEST_LABEL = 'Weekly digest';

export const alertLabel = ({ isDigest, filters }: Pick<Alert, 'isDigest' | 'filters'>) =>
  isDigest ? DIGEST_LABEL : searchLabel(filters);
