import { FILTER_PARAMS, type Filters } from '#lib/domain/listings/filters';
import type { Group, Sort } from './options';

/**
 * Filters, and how to show what they find. `leased` is how many cards that group has grown to, and `typed` is the
 * sentence that some of the filters were read from.
 */
export type Search = Filters & {
  sort?: Sort;
  page?: number;
  pageSize?: number;
  group?: Group;
  leased?: number;
  typed?: string;
};

export const SEARCH_PARAMS = [...FILTER_PARAMS, 'group', 'sort', 'pageSize', 'page', 'leased', 'typed'] as const;

export const filtersOf = (search: Search): Filters =>
  Object.fromEntries(FILTER_PARAMS.flatMap((name) => (search[name] === undefined ? [] : [[name, search[name]]])));

export const hasFilters = (search: Search) => Object.keys(filtersOf(search)).length > 0;

/** Groups are an overview. Asking for an order, a page or one status gives a single list, as the API does. */
export const isSingleList = ({ sort, page, pageSize, group, availability }: Search) =>
  [sort, page, pageSize, group, availability].some((value) => value !== undefined);

export function searchQuery(search: Search) {
  const params = new URLSearchParams();
  for (const name of SEARCH_PARAMS) {
    const value = search[name];
    if (value !== undefined && String(value) !== '') params.set(name, value === true ? '1' : String(value));
  }
  return params.toString().replaceAll('%2C', ',');
}

/** Where a search is shown: on its neighborhood's page where it names one, and otherwise on the home page. */
export function searchUrl({ neighborhood, ...rest }: Search) {
  const query = searchQuery(rest);
  return (neighborhood ? `/neighborhoods/${neighborhood}` : '/') + (query && `?${query}`);
}
