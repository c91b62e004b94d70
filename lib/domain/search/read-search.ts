import { z } from 'zod';
import type { Takes } from '#lib/domain/listings/filter-spec';
import { FILTERS, MAX_QUERY_LENGTH, paramsOf, type Filters } from '#lib/domain/listings/filters';
import { GROUPS, MAX_PAGE_SIZE, SORTS, type Group, type Sort } from './options';
import type { Search } from './search-url';

const MAX_PAGE = 100_000;

type Schemas<Values> = { [Name in keyof Required<Values>]: z.ZodType<Values[Name]> };

const MOST_VALUES_NAMED = 30;

/** In any letter case. */
function oneOf<const Value extends string>(values: readonly Value[]) {
  const text = /[A-Z]/.test(values.join()) ? z.string().toUpperCase() : z.string().toLowerCase();
  const error = ({ input }: { input: unknown }) =>
    values.length > MOST_VALUES_NAMED
      ? `has no choice named ${String(input).slice(0, 40)}`
      : `must be one of ${values.join(', ')}`;
  return text.pipe(z.enum(values, { error }));
}

function money(max: number) {
  const message = `must be a number from 0 to ${max}, such as 55 or 42.50`;
  return z
    .string()
    .regex(/^\d+(\.\d\d?)?$/, message)
    .transform(Number)
    .pipe(z.number(message).max(max, message));
}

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
        .transform((list) => [...new Set(list.toLowerCase().split(/ ?, ?/))])
        .pipe(z.array(oneOf(takes.values)));
    case 'money':
      return money(takes.max);
    case 'date':
      return z.iso.date('must be a date such as 2027-03-01').regex(/^[12]/, 'must be a date such as 2027-03-01');
    case 'wholeNumber':
      return wholeNumber(takes.min, takes.max);
    case 'flag':
      return oneOf(['1', 'true']).transform(() => true);
  }
}

const PARAMS = FILTERS.flatMap(({ params }) => Object.entries(params));
const LISTS = new Set(PARAMS.flatMap(([name, { kind }]) => (kind === 'listOf' ? name : [])));

/** One schema serves the URL, the filter form and the API. */
export const SEARCH_FIELDS = {
  ...(Object.fromEntries(PARAMS.map(([name, takes]) => [name, schemaOf(takes)])) as Schemas<Filters>),
  typed: words(MAX_QUERY_LENGTH),
  group: oneOf(Object.keys(GROUPS) as Group[]),
  sort: oneOf(Object.keys(SORTS) as Sort[]),
  page: wholeNumber(1, MAX_PAGE),
  pageSize: wholeNumber(1, MAX_PAGE_SIZE),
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

/** Why these filters can match nothing, such as a minimum above its maximum. */
export const conflictsOf = (filters: Filters): SearchProblem[] =>
  FILTERS.flatMap((filter) => {
    const message = filter.conflict?.(filters);
    return message ? { field: paramsOf(filter)[0] ?? '', message } : [];
  });
