import { storedFilters } from '#lib/domain/alerts/read-alert';
import { LISTING_FILTERS, paramsOf, type Filters } from '#lib/domain/listings/filters';
import { conflictsOf } from '#lib/domain/search/read-search';

export type FilterName = keyof typeof LISTING_FILTERS;

/** One thing that a search asks of a space: a filter, or one of its amenities. */
export type Limit = { name: FilterName; filters: Filters };

/** Searches that share a limit share its object. `at` is in milliseconds. */
export type Searched = { limits: Limit[]; visit: number; at: number };

type Recorded = [filters: Record<string, unknown>, visit: number, at: number];

const PARAMS = (Object.keys(LISTING_FILTERS) as FilterName[]).map(
  (name) => [name, paramsOf(LISTING_FILTERS[name])] as const,
);

/** Each limit of a recorded search, as a URL's query. */
const queriesOf = (recorded: Recorded[0]) =>
  PARAMS.flatMap(([name, params]) => {
    const pairs = params.flatMap((param) => (param in recorded ? [[param, String(recorded[param])]] : []));
    const parts = name === 'amenities' ? pairs[0]?.[1]?.split(',').map((slug) => [[name, slug]]) : [pairs];
    return (parts ?? []).flatMap((part) => (part.length > 0 ? { name, query: String(new URLSearchParams(part)) } : []));
  });

/** No space on the market could have met it, so none missed it. */
const isHopeless = ({ filters }: Limit) => filters.availability === 'leased' || conflictsOf(filters).length > 0;

export function readSearches(recorded: Recorded[]): Searched[] {
  const known = new Map<string, Limit>();
  return recorded
    .map(([filters, visit, at]) => {
      const limits = queriesOf(filters).map(({ name, query }) => {
        const limit = known.get(query) ?? { name, filters: storedFilters(query) };
        known.set(query, limit);
        return limit;
      });
      return { limits, visit, at };
    })
    .filter(({ limits }) => !limits.some(isHopeless));
}
