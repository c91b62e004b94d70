import { lone } from '#lib/domain/listings/filter-spec';
import { FILTER_PARAMS, type Filters } from '#lib/domain/listings/filters';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import type { Group, Sort } from './options';

/** Filters, and how to show what they find. `typed` is the sentence that some of the filters were read from. */
export type Search = Filters & {
  sort?: Sort;
  page?: number;
  pageSize?: number;
  group?: Group;
  typed?: string;
};

export const SEARCH_PARAMS = [...FILTER_PARAMS, 'group', 'sort', 'pageSize', 'page', 'typed'] as const;

export const filtersOf = (search: Search): Filters =>
  Object.fromEntries(FILTER_PARAMS.flatMap((name) => (search[name] === undefined ? [] : [[name, search[name]]])));

export const hasFilters = (search: Search) => Object.keys(filtersOf(search)).length > 0;

/** The parameters of a search, as a URL would carry them but for its numbers. */
export const searchParameters = (search: Search) =>
  Object.fromEntries(
    SEARCH_PARAMS.flatMap((name) => {
      const value = search[name];
      if (value === undefined || String(value) === '') return [];
      return [[name, typeof value === 'number' ? value : value === true ? '1' : String(value)]];
    }),
  );

export function searchQuery(search: Search) {
  const entries = Object.entries(searchParameters(search)).map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(entries).toString().replaceAll('%2C', ',');
}

/** The neighborhood page of a search that names just that one. */
export const pageOf = ({ neighborhood }: Filters) => neighborhoodBySlug(lone(neighborhood) ?? null);

/** Where a search is shown: under its neighborhood's page where it has one, and otherwise under the home page. */
export function searchUrl(search: Search) {
  const page = pageOf(search);
  const query = searchQuery(page ? { ...search, neighborhood: undefined } : search);
  return (page ? `/neighborhoods/${page.slug}` : '/') + (query && `?${query}`);
}
