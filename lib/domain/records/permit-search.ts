import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { parseDate } from '#lib/domain/sheets/cells/date';
import { wordsIn } from '#lib/domain/site/filtered-pages';
import { WORK_TYPES, type WorkType } from './work-types';

export const PERMITS_PER_PAGE = 25;

export type PermitFilters = { q?: string; neighborhood?: string; work?: WorkType; from?: string; to?: string };

/** A filter that cannot be read is left out, and named in `problems`. */
export function readPermitFilters(query: URLSearchParams) {
  const problems: string[] = [];
  function read<Value>(name: string, what: string, parse: (text: string) => Value | null | undefined) {
    const text = query.get(name);
    const value = text ? (parse(text) ?? undefined) : undefined;
    if (text && value === undefined) problems.push(`The ${what} was not understood, and was left out.`);
    return value;
  }
  const filters: PermitFilters = {
    q: wordsIn(query),
    neighborhood: read('neighborhood', 'neighborhood', (slug) => neighborhoodBySlug(slug)?.slug),
    work: read('work', 'type of work', (work) => (Object.hasOwn(WORK_TYPES, work) ? (work as WorkType) : null)),
    from: read('from', 'first date', parseDate),
    to: read('to', 'last date', parseDate),
  };
  if (filters.from && filters.to && filters.from > filters.to) problems.push('The first date is after the last.');
  return { filters, problems };
}
