import {
  FILTERS,
  MAX_QUERY_LENGTH,
  paramsOf,
  paramsWithRole,
  type FilterParam,
  type Filters,
} from '#lib/domain/listings/filters';
import { parseSearch, type Reading } from './plain-english/parse-search';
import { readSearch } from './read-search';
import { filtersOf, type Search } from './search-url';

const PLACES = paramsWithRole('place');
/** These lists add up. Any other parameter has one value at a time. */
const ADDITIVE = ['amenities', 'included', 'notNeighborhood'] as const;

const namesIn = (filters: Filters) => Object.keys(filtersOf(filters)) as FilterParam[];
const without = <Values extends Search>(search: Values, names: FilterParam[]) =>
  Object.fromEntries(Object.entries(search).filter(([name]) => !names.includes(name as FilterParam))) as Values;

/** What a parameter takes the place of: every place, or all of its own filter, such as a range's other end. */
const rivalsOf = (name: FilterParam) =>
  PLACES.includes(name) ? PLACES : (FILTERS.map(paramsOf).find((names) => names.includes(name)) ?? []);

function merge(weaker: Search, stronger: Search): Search {
  const merged = { ...weaker, ...stronger };
  for (const name of ADDITIVE)
    if (weaker[name] && stronger[name])
      Object.assign(merged, { [name]: [...new Set([...weaker[name], ...stronger[name]])] });
  // No place is both wanted and ruled out.
  const [loser, winner] = stronger.neighborhood
    ? (['notNeighborhood', 'neighborhood'] as const)
    : (['neighborhood', 'notNeighborhood'] as const);
  const left = merged[loser]?.filter((slug) => !merged[winner]?.includes(slug));
  return left?.length ? { ...merged, [loser]: left } : without(merged, [loser]);
}

/** The newest sentence comes first, since the first of two limits is the one that holds. */
const withSentence = (search: Search, sentence: string): Search => ({
  ...search,
  typed: [sentence, search.typed].filter(Boolean).join('. ').slice(0, MAX_QUERY_LENGTH),
});

const filtersIn = (sentence: string, { filters, isKeywords }: Reading): Filters =>
  isKeywords ? { q: sentence } : filters;

/** Turns the words of `q` into filters. Where they contradict a parameter, the parameter holds. */
export function interpretSearch({ q: sentence, ...rest }: Search, today: string): Search {
  const given: Search = rest;
  if (!sentence) return given;
  const reading = parseSearch(sentence, today);
  const typed = filtersIn(sentence, reading);
  const hasPlace = PLACES.some((name) => given[name]);
  const search = merge(hasPlace ? without(typed, PLACES) : typed, given);
  return typed.q === sentence ? search : withSentence(search, sentence);
}

/** What to search for when no listing has all of some bare words: the rest, with the words set aside. Else null. */
export function withoutKeywords({ q, ...rest }: Search, today: string): Search | null {
  const reading = parseSearch(q ?? '', today);
  return q && reading.isKeywords ? withSentence({ ...rest, ...reading.filters }, q) : null;
}

/** Without the limits that earlier sentences set and the visitor has not changed since. */
function withoutEarlierSentences({ typed = '', ...search }: Search, today: string): Search {
  const earlier = parseSearch(typed, today).filters;
  return without(
    search,
    namesIn(earlier).filter((name) => String(earlier[name]) === String(search[name])),
  );
}

/** A place that was chosen in the form takes the place of the one that the form came with, an address too. */
function withChosenPlace(form: Search, before: Search, today: string): Search {
  const isNew = (name: FilterParam) => form[name] !== undefined && String(form[name]) !== String(before[name]);
  const isAddress = form.q === before.q && !/^["“]/.test(form.q ?? '') && !withoutKeywords(form, today);
  const search = PLACES.some(isNew) && isAddress ? without(form, ['q']) : form;
  if (!search.neighborhood || !search.borough) return search;
  // A neighborhood has its borough.
  const keepsAreas = isNew('neighborhood') || !isNew('borough');
  return without(search, [keepsAreas ? 'borough' : 'neighborhood']);
}

/**
 * What a submitted filter form asks for. Its field `from` is the search that it came with. The words were typed last,
 * so they replace the choices that they touch.
 */
export function submittedSearch(params: URLSearchParams, today: string): Search {
  const before = readSearch(new URLSearchParams(params.get('from') ?? '')).search;
  const { q: sentence, ...form } = withChosenPlace(readSearch(params).search, before, today);
  if (!sentence) return form;
  const reading = parseSearch(sentence, today);
  const typed = filtersIn(sentence, reading);
  // A sentence that names a place or a type describes a new space. Any other narrows the search.
  const search = (typed.neighborhood ?? typed.borough ?? typed.type) ? withoutEarlierSentences(form, today) : form;
  const replaced = namesIn(typed)
    .filter((name) => !ADDITIVE.some((additive) => additive === name))
    .flatMap(rivalsOf);
  const merged = merge(without(search, replaced), typed);
  // A neighborhood's own page is cached, and has its guide.
  const isJustAPlace = namesIn(typed).join() === 'neighborhood' && reading.setAside.length + reading.notes.length === 0;
  return typed.q === sentence || isJustAPlace ? merged : withSentence(merged, sentence);
}

/** What became of the words that made no filter. */
export function leftoversOf({ typed }: Search, today: string): Pick<Reading, 'setAside' | 'wishes' | 'notes'> {
  return typed ? parseSearch(typed, today) : { setAside: [], wishes: [], notes: [] };
}
