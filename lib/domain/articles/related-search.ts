import type { Filters } from '#lib/domain/listings/filters';
import { Refusal } from '#lib/domain/refusal';
import { interpretSearch } from '#lib/domain/search/interpret-search';
import { readSearch } from '#lib/domain/search/read-search';
import { filtersOf, hasFilters, searchQuery } from '#lib/domain/search/search-url';

/** The filters that pick the spaces under an article. */
export const relatedFilters = (query: string | null, today: string): Filters =>
  filtersOf(interpretSearch(readSearch(new URLSearchParams(query ?? '')).search, today));

function paramsOf(typed: string) {
  if (/^\w+=/.test(typed)) return new URLSearchParams(typed);
  if (!/^(https?:\/\/|\/|\?)/.test(typed)) return new URLSearchParams({ q: typed });

  const params = new URLSearchParams(/\?([^#]*)/.exec(typed)?.[1]);
  const [, place, slug] = /^[^?]*\/(neighborhood|borough)s\/([a-z-]+)/.exec(typed) ?? [];
  if (place && slug) params.set(place, slug);
  return params;
}

/** The query to store, from a search in words, the address of a search page, or a query string. */
export function readRelatedSearch(typed: string) {
  if (!typed) return null;
  const { search, problems } = readSearch(paramsOf(typed));
  const problem = problems[0]?.message ?? (hasFilters(search) ? null : 'that address is not a search');
  if (problem) throw new Refusal(`Related spaces: ${problem}.`, { field: 'listingQuery' });
  return searchQuery(filtersOf(search));
}

/** The stored query as the editor shows it: a search in words comes back as those words. */
export function relatedSearchText(query: string | null) {
  const params = new URLSearchParams(query ?? '');
  return (params.size === 1 && params.get('q')) || (query ?? '');
}
