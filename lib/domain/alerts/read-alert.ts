import { Refusal } from '#lib/domain/refusal';
import { interpretSearch } from '#lib/domain/search/interpret-search';
import { conflictsOf, readSearch } from '#lib/domain/search/read-search';
import { filtersOf } from '#lib/domain/search/search-url';

const ANY_SITE = 'https://site.invalid';

/** The filters of an alert that was stored. Its words were interpreted when it was saved. */
export const storedFilters = (query: string) => filtersOf(readSearch(new URLSearchParams(query)).search);

/** The filters that a results page would use for this address. */
export function readAlert(params: URLSearchParams, today: string) {
  const { search, problems } = readSearch(params);
  const interpreted = interpretSearch(search, today);
  return { filters: filtersOf(interpreted), typed: interpreted.typed ?? '', problems };
}

/** Leaving out a filter that cannot be read would save a wider search than was asked for. */
export function requireAlert(params: URLSearchParams, today: string) {
  const { filters, problems } = readAlert(params, today);
  if (problems[0]) throw new Refusal(`This search cannot be read: ${problems[0].message}.`, { field: 'search' });
  const [conflict] = conflictsOf(filters);
  if (conflict) throw new Refusal(conflict.message, { field: 'search' });
  return filters;
}

/** A search as an admin gives it: plain English, or the address of its results. */
export function pastedSearch(text: string, today: string) {
  const isAddress = /^(https?:\/\/|\/|\?)/.test(text) && URL.canParse(text, ANY_SITE);
  if (!isAddress) return requireAlert(new URLSearchParams({ q: text }), today);
  const url = new URL(text, ANY_SITE);
  const [, kind, place] = /^\/(neighborhood|borough)s\/([^/]+)/.exec(url.pathname) ?? [];
  if (kind && place) url.searchParams.set(kind, place);
  return requireAlert(url.searchParams, today);
}
