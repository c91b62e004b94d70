import { z } from 'zod';
import { AMENITIES } from '#lib/domain/listings/amenities';
import type { Filters } from '#lib/domain/listings/filters';
import { SPACE_TYPES, STATUSES } from '#lib/domain/listings/space';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { GROUPS, MAX_LEASED_SHOWN, MAX_PAGE_SIZE, MAX_QUERY_LENGTH, SORTS, type Group, type Sort } from './options';
import { parseSearch, searchNotes } from './plain-english/parse-search';
import type { Search } from './search-url';

const MAX_AMOUNT = 1_000_000_000;
const MAX_PAGE = 100_000;

const oneOf = <const Value extends string>(values: readonly Value[]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(', ')}`));

function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.int(message).min(min, message).max(max, message));
}

const words = z
  .string()
  .max(MAX_QUERY_LENGTH, `must have at most ${MAX_QUERY_LENGTH} characters`)
  .transform((text) => text.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim() || undefined);

/** One schema serves the URL, the filter form and the API. */
export const SEARCH_FIELDS = {
  q: words,
  typed: words,
  borough: oneOf([...BOROUGHS.map(({ slug }) => slug), 'harlem']),
  neighborhood: oneOf(NEIGHBORHOODS.map(({ slug }) => slug)),
  minPrice: wholeNumber(0, MAX_AMOUNT),
  maxPrice: wholeNumber(0, MAX_AMOUNT),
  minSize: wholeNumber(0, MAX_AMOUNT),
  maxSize: wholeNumber(0, MAX_AMOUNT),
  type: oneOf(SPACE_TYPES),
  availability: oneOf(STATUSES),
  amenities: z
    .string()
    .transform((list) => [...new Set(list.split(','))])
    .pipe(z.array(oneOf(AMENITIES.map(({ slug }) => slug)))),
  petFriendly: oneOf(['1', 'true']).transform(() => true as const),
  group: oneOf(Object.keys(GROUPS) as Group[]),
  sort: oneOf(Object.keys(SORTS) as Sort[]),
  page: wholeNumber(1, MAX_PAGE),
  pageSize: wholeNumber(1, MAX_PAGE_SIZE),
  leased: wholeNumber(1, MAX_LEASED_SHOWN),
} satisfies { [Name in keyof Required<Search>]: z.ZodType<Search[Name]> };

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
    const text =
      field === 'amenities' ? params.getAll(field).filter(Boolean).join() : params.get(field) || bounds?.[field];
    if (!text) continue;
    const { data, error } = schema.safeParse(text);
    if (error) problems.push({ field, message: `${field} ${error.issues[0]?.message}` });
    else if (data !== undefined) search[field] = data;
  }
  return { search, problems };
}

const RIVALS: Partial<Record<keyof Filters, (keyof Filters)[]>> = {
  borough: ['neighborhood'],
  neighborhood: ['borough'],
  minPrice: ['maxPrice'],
  maxPrice: ['minPrice'],
  minSize: ['maxSize'],
  maxSize: ['minSize'],
};

function merge({ q, ...chosen }: Search, typed: Filters): Search {
  const amenities = [...new Set([...(chosen.amenities ?? []), ...(typed.amenities ?? [])])];
  return { ...chosen, ...typed, ...(amenities.length > 0 && { amenities }) };
}

/** Turns the words of `q` into filters. Where they contradict a parameter, the parameter holds and `q` stays text. */
export function interpretSearch(search: Search): Search {
  if (!search.q) return search;
  const typed = parseSearch(search.q);
  const contradicts = (Object.keys(typed) as (keyof Filters)[]).some(
    (name) => name !== 'q' && name !== 'amenities' && search[name] !== undefined && search[name] !== typed[name],
  );
  return contradicts
    ? search
    : { ...merge(search, typed), ...(searchNotes(search.q).length > 0 && { typed: search.q }) };
}

/** Without the limits that an earlier sentence set and the visitor has not changed since. Its place stays. */
function withoutEarlierSentence(search: Search): Search {
  const { q, borough, neighborhood, ...limits } = parseSearch(search.typed ?? '');
  const isTyped = (name: string, value: unknown) => String(limits[name as keyof typeof limits]) === String(value);
  return Object.fromEntries(Object.entries(search).filter(([name, value]) => !isTyped(name, value)));
}

/** What a submitted filter form asks for. The words were typed last, so they replace the choices that they touch. */
export function submittedSearch(params: URLSearchParams): Search {
  const { search: form } = readSearch(params);
  const sentence = form.q ?? '';
  const typed = parseSearch(sentence);
  // A sentence that names a place or a type describes a new space. Any other narrows the search.
  const search = (typed.neighborhood ?? typed.borough ?? typed.type) ? withoutEarlierSentence(form) : form;
  for (const name of Object.keys(typed) as (keyof Filters)[])
    for (const rival of RIVALS[name] ?? []) delete search[rival];

  const merged = merge(search, typed);
  // A neighborhood has its borough.
  if (merged.neighborhood) delete merged.borough;
  const setsLimits = Object.keys(typed).some((name) => !['q', 'borough', 'neighborhood'].includes(name));
  return setsLimits || searchNotes(sentence).length > 0 ? { ...merged, typed: sentence } : merged;
}
