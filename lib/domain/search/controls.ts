import type { Select } from '#lib/domain/listings/filter-spec';
import { FILTERS, MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';
import type { Catalogue } from '#lib/domain/site/shapes';
import { teamPageFor } from '#lib/domain/transit/team';
import { chipsOf } from './chips';
import { SORTS } from './options';
import { filtersOf, searchQuery, searchUrl, type Search } from './search-url';

export const sortMenu = ({ sort }: Search): Select => ({
  name: 'sort',
  label: 'Sort',
  any: 'Sort',
  value: sort,
  options: Object.entries(SORTS),
});

/** What a changed filter keeps of a search. Its page and its group belong to the old results. */
export const carried = (search: Search): Search => ({ ...filtersOf(search), sort: search.sort, typed: search.typed });

export type ChipLink = { label: string; href: string };

/** Each filter in use, with the address of the search without it. */
export const chipLinks = (search: Search, hrefOf: (search: Search) => string): ChipLink[] =>
  chipsOf(filtersOf(search)).map(({ label, without }) => ({ label, href: hrefOf({ ...carried(search), ...without }) }));

export const byCommute = (search: Search): Search => ({ ...search, sort: 'commute', page: undefined });

/** The search bar as plain data, so that a page's script needs no table of filters. */
export function controlsOf(search: Search, catalogue: Catalogue, hrefOf = searchUrl) {
  const menus = [...FILTERS.flatMap(({ row }) => row?.(search, catalogue) ?? []), sortMenu(search)];
  const shown = ['q', 'minPrice', 'maxPrice', ...menus.map(({ name }) => name)];
  const query = searchQuery(carried(search));
  return {
    search: carried(search),
    query,
    maxLength: MAX_QUERY_LENGTH,
    menus,
    /** The filters that have no menu, which the form sends on as they are. */
    kept: [...new URLSearchParams(query)].filter(([name]) => !shown.includes(name)),
    filterCount: chipsOf(filtersOf(search)).length,
    teamHref: teamPageFor(hrefOf(byCommute(search))),
  };
}

export type Controls = ReturnType<typeof controlsOf>;
