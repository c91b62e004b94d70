import type { ListingField } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET, namesTenants, takesSeveral } from '#lib/domain/listings/rows/listing-columns';
import { columnMatcher, resembles, type FieldSpec } from '#lib/domain/sheets/columns';
import { contradictsHeading, fieldByContents } from './column-contents';
import type { ColumnDraft } from './column-draft';
import { likelySuites } from './settle-place';

/** `saved` is the source's earlier choice. */
export type Reason = 'saved' | 'heading' | 'contents' | 'similar';
export type Suggestion = { field: ListingField | null; reason: Reason | null };
/** `cells` is a sample of the filled ones. */
export type SampledColumn = { index: number; heading: string; cells: string[]; saved?: ListingField | null };

const SPECS = Object.entries(LISTING_SHEET.fields) as [ListingField, FieldSpec][];
export const matchHeadings = columnMatcher(LISTING_SHEET);

/** A field for each column: the saved one, else the one that it is read as without a choice, else a guess. */
export function suggestFields(columns: SampledColumn[], draft: ColumnDraft, today: string): Suggestion[] {
  const contents = columns.map(({ cells }) => fieldByContents(cells, today));
  const suggestions: (Suggestion | undefined)[] = columns.map(({ saved, heading }) =>
    saved === undefined || (saved === null && namesTenants(heading)) ? undefined : { field: saved, reason: 'saved' },
  );
  const isTaken = (field: ListingField) => suggestions.some((suggestion) => suggestion?.field === field);
  function offer(at: number, field: ListingField | null | undefined, reason: Reason, isRead = false) {
    if (!field || at < 0 || suggestions[at]) return;
    const mayRepeat = isRead ? takesSeveral(field) : LISTING_SHEET.fields[field].isList;
    if (mayRepeat || !isTaken(field)) suggestions[at] = { field, reason };
  }

  for (const [field, own] of draft.columns) {
    for (const { index, heading } of own) {
      const at = columns.findIndex((column) => column.index === index);
      const seen = contents[at];
      if (!seen || isTaken(seen) || !contradictsHeading(field, seen))
        offer(at, field, matchHeadings([heading]).has(field) ? 'heading' : 'contents', true);
    }
  }
  const open = [...columns.entries()].filter(([, { index }]) => !draft.passedOver.has(index));
  for (const [at] of open) offer(at, contents[at], 'contents');
  const suites = likelySuites(draft);
  offer(
    columns.findIndex(({ index }) => index === suites?.index),
    'unit',
    'similar',
  );
  for (const [at, { heading }] of open) {
    const isFree = (field: ListingField) => LISTING_SHEET.fields[field].isList || !isTaken(field);
    offer(at, SPECS.find((entry) => isFree(entry[0]) && resembles(heading, ...entry))?.[0], 'similar');
  }
  return suggestions.map((suggestion) => suggestion ?? { field: null, reason: null });
}
