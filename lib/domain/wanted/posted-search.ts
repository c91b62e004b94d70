import { readAlert } from '#lib/domain/alerts/read-alert';
import { paramsWithRole, type Filters } from '#lib/domain/listings/filters';
import { leftoversOf, submittedSearch } from '#lib/domain/search/interpret-search';
import { conflictsOf } from '#lib/domain/search/read-search';
import { filtersOf } from '#lib/domain/search/search-url';
import { MAX_NOTE_LENGTH } from './limits';

const TELLING = [
  ...paramsWithRole('place'),
  'minPrice',
  'maxPrice',
  'minRate',
  'maxRate',
  'minSize',
  'maxSize',
  'line',
] as const;

/** Typed words may be a name or an address, so a post holds only choices from lists, numbers and dates. */
const postable = ({ q, availability, ...filters }: Filters) =>
  filtersOf({ ...filters, availability: availability === 'available' ? availability : undefined });

/** Why a search cannot be posted, if it cannot. */
export function whyNotPostable(filters: Filters) {
  if (!TELLING.some((name) => filters[name]))
    return 'Add a place, a size or a budget, so that landlords know what to offer.';
  return conflictsOf(filters)[0]?.message;
}

/** The search of an address as a post has it, and the words that were left out. The page's own links carry those, and its form sends `from`. */
export function readPostedSearch(params: URLSearchParams, today: string) {
  const { filters: linked, typed, problems } = readAlert(params, today);
  const search = params.has('from') ? submittedSearch(params, today) : { ...linked, typed };
  const leftOut = [params.get('words'), search.q?.replace(/["“”]/g, ''), ...leftoversOf(search, today).setAside];
  const words = leftOut.filter(Boolean).join(', ').slice(0, MAX_NOTE_LENGTH);
  return { filters: postable(filtersOf(search)), words, problems };
}
