import { isKnownAmenity } from '#lib/domain/listings/amenities';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { columnMatcher, resembles, type FieldSpec } from '#lib/domain/sheets/columns';
import { contradictsHeading, fieldByContents, isYesOrNoColumn } from './column-contents';

/** `saved` is the source's earlier choice. */
export type Reason = 'saved' | 'heading' | 'contents' | 'similar';
export type Suggestion = { field: ListingField | null; reason: Reason | null };
/** `cells` is a sample of the filled ones. */
export type SampledColumn = { heading: string; cells: string[]; saved?: ListingField | null };

const SPECS = Object.entries(LISTING_SHEET.fields) as [ListingField, FieldSpec][];
const matchHeadings = columnMatcher(LISTING_SHEET, new Map<ListingField, string>());

/** A field for each column: the saved one, else its heading's unless its cells say otherwise, else its cells'. */
export function suggestFields(columns: SampledColumn[], today: string): Suggestion[] {
  const contents = columns.map(({ cells }) => fieldByContents(cells, today));
  const suggestions: (Suggestion | undefined)[] = columns.map(({ saved }) =>
    saved === undefined ? undefined : { field: saved, reason: 'saved' },
  );
  const isFree = (field: ListingField) =>
    LISTING_SHEET.fields[field].isList || !suggestions.some((suggestion) => suggestion?.field === field);
  function offer(index: number, field: ListingField | null | undefined, reason: Reason) {
    if (field && !suggestions[index] && isFree(field)) suggestions[index] = { field, reason };
  }

  for (const [field, candidates] of matchHeadings(columns.map(({ heading }) => heading))) {
    for (const { index } of candidates) {
      const seen = contents[index];
      const isMisnamed = seen && isFree(seen) && contradictsHeading(field, seen, columns[index]?.cells ?? [], today);
      if (!isMisnamed) offer(index, field, 'heading');
    }
  }
  columns.forEach(({ heading, cells }, index) => {
    const isTicked = isYesOrNoColumn(cells) && isKnownAmenity(heading);
    offer(index, isTicked ? 'amenities' : contents[index], 'contents');
  });
  columns.forEach(({ heading }, index) => {
    const [field] = SPECS.find((entry) => isFree(entry[0]) && resembles(heading, ...entry)) ?? [];
    offer(index, field, 'similar');
  });
  return suggestions.map((suggestion) => suggestion ?? { field: null, reason: null });
}
