import { z } from 'zod';
import type { Takes } from '#lib/domain/listings/filter-spec';
import {
  FILTERS,
  MAX_QUERY_LENGTH,
  paramsOf,
  paramsWithRole,
  type FilterParam,
  type Filters,
} from '#lib/domain/listings/filters';
import { GROUPS, MAX_LEASED_SHOWN, MAX_PAGE_SIZE, SORTS, type Group, type Sort } from './options';
import { parseSearch, searchNotes } from './plain-english/parse-search';
import type { Search } from './search-url';

const MAX_PAGE = 100_000;

type Schemas<Values> = { [Name in keyof Required<Values>]: z.ZodType<Values[Name]> };

const oneOf = <const Value extends string>(values: readonly Value[]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(', ')}`));

function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.int(message).min(min, message).max(max, message));
}

const words = (maxLength: number) =>
  z
    .string()
    .max(maxLength, `must have at most ${maxLength} characters`)
    .transform((text) => text.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim() || undefined);

function schemaOf(takes: Takes): z.ZodType {
  switch (takes.kind) {
    case 'words':
      return words(takes.maxLength);
    case 'oneOf':
      return oneOf(takes.values);
    case 'listOf':
      return z
        .string()
        .transform((list) => [...new Set(list.split(','))])
        .pipe(z.array(oneOf(takes.values)));
    case 'wholeNumber':
      return wholeNumber(takes.min, takes.max);
    case 'flag':
      return oneOf(['1', 'true']).transform(() => true);
  }
}

const PARAMS = FILTERS.flatMap(({ params }) => Object.entries(params));
const LISTS = new Set(PARAMS.flatMap(([name, { kind }]) => (kind === 'listOf' ? name : [])));
const PLACES = paramsWithRole('place');
const TEXT_AND_PLACES = paramsWithRole('text', 'place');

/** One schema serves the URL, the filter form and the API. */
export const SEARCH_FIELDS = {
  ...(Object.fromEntries(PARAMS.map(([name, takes]) => [name, schemaOf(takes)])) as Schemas<Filters>),
  typed: words(MAX_QUERY_LENGTH),
  group: oneOf(Object.keys(GROUPS) as Group[]),
  sort: oneOf(Object.keys(SORTS) as Sort[]),
  page: wholeNumber(1, MAX_PAGE),
  pageSize: wholeNumber(1, MAX_PAGE_SIZE),
  leased: wholeNumber(1, MAX_LEASED_SHOWN),
} satisfies Schemas<Search>;

export type SearchProblem = { field: string; message: string };

/** The form's `price` is 'min-max', or 'min+' for no upper bound. A '+' typed into a URL arrives as a space. */
export const PRICE_RANGE = /^(\d+)(?:-(\d+)|[+ ])$/;

function priceBounds(range: string | null): { minPrice?: string; maxPrice?: string } | null {
  if (!range) return {};
  const [, minPrice, maxPrice] = PRICE_RANGE.exec(range) ?? [];
  return minPrice ? { minPrice: minPrice === '0' && maxPrice ? undefined : minPrice, maxPrice } : null;
}

/** Reads what is valid and reports the rest: a page shows the problems, and the API refuses. */
export function readSearch(params: URLSearchParams): { search: Search; problems: SearchProblem[] } {
  const search: Record<string, unknown> = {};
  const problems: SearchProblem[] = [];
  const bounds: Record<string, string | undefined> | null = priceBounds(params.get('price'));
  if (!bounds) problems.push({ field: 'price', message: 'price must look like 0-2500 or 20000+' });

  for (const [field, schema] of Object.entries(SEARCH_FIELDS)) {
    const text = LISTS.has(field) ? params.getAll(field).filter(Boolean).join() : params.get(field) || bounds?.[field];
    if (!text) continue;
    const { data, error } = schema.safeParse(text);
    if (error) problems.push({ field, message: `${field} ${error.issues[0]?.message}` });
    else if (data !== undefined) search[field] = data;
  }
  return { search, problems };
}

/** What a typed parameter replaces: every other place, or the rest of its own filter, such as a range's other end. */
const rivalsOf = (name: FilterParam) =>
  (PLACES.includes(name) ? PLACES : (FILTERS.map(paramsOf).find((names) => names.includes(name)) ?? [])).filter(
    (other) => other !== name,
  );

/** Lists add up. Of any other parameter, the typed value holds. */
function merge({ q, ...chosen }: Search, typed: Filters): Search {
  const lists = [...LISTS].flatMap((name) => {
    const both = [chosen, typed].flatMap((side): string[] => Reflect.get(side, name) ?? []);
    return both.length > 0 ? [[name, [...new Set(both)]]] : [];
  });
  return { ...chosen, ...typed, ...Object.fromEntries(lists) };
}

/** Turns the words of `q` into filters. Where they contradict a parameter, the parameter holds and `q` stays text. */
export function interpretSearch(search: Search): Search {
  if (!search.q) return search;
  const typed = parseSearch(search.q);
  const contradicts = (Object.keys(typed) as FilterParam[]).some(
    (name) => name !== 'q' && !LISTS.has(name) && search[name] !== undefined && search[name] !== typed[name],
  );
  return contradicts
    ? search
    : { ...merge(search, typed), ...(searchNotes(search.q).length > 0 && { typed: search.q }) };
}

/** Without the limits that an earlier sentence set and the visitor has not changed since. Its place stays. */
function withoutEarlierSentence(search: Search): Search {
  const earlier = parseSearch(search.typed ?? '');
  const isTyped = (name: FilterParam) =>
    !TEXT_AND_PLACES.includes(name) && String(earlier[name]) === String(search[name]);
  return Object.fromEntries(Object.entries(search).filter(([name]) => !isTyped(name as FilterParam)));
}

/** What a submitted filter form asks for. The words were typed last, so they replace the choices that they touch. */
export function submittedSearch(params: URLSearchParams): Search {
  const { search: form } = readSearch(params);
  const sentence = form.q ?? '';
  const typed = parseSearch(sentence);
  // A sentence that names a place or a type describes a new space. Any other narrows the search.
  const search = (typed.neighborhood ?? typed.borough ?? typed.type) ? withoutEarlierSentence(form) : form;
  for (const name of Object.keys(typed) as FilterParam[]) for (const rival of rivalsOf(name)) delete search[rival];

  const merged = merge(search, typed);
  // A neighborhood has its borough.
  if (merged.neighborhood) delete merged.borough;
  const setsLimits = paramsWithRole('limit', 'feature').some((name) => name in typed);
  return setsLimits || searchNotes(sentence).length > 0 ? { ...merged, typed: sentence } : merged;
}
