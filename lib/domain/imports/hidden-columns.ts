import { FACT_FIELD_NAMES } from '#lib/domain/facts/fact-fields';
import type { ListingField } from '#lib/domain/listings/field-lists';
import type { ColumnDraft } from './column-draft';

/** What a landlord may hide a column to keep back. The rest says which space a row is, or that it is taken. */
const KEPT_BACK: ListingField[] = [
  ...(['rent', 'reducedRent', 'leaseTerm', 'description', 'amenities', 'images', 'floorPlan', 'video'] as const),
  ...(['contactName', 'contactCompany', 'contactRole', 'contactPhone', 'contactEmail'] as const),
  ...FACT_FIELD_NAMES,
];

/** Leaves unread the hidden columns that would be published. Returns those whose field has no other column. */
export function passOverHidden(draft: ColumnDraft, indexes: number[] = []) {
  const isHidden = ({ index }: { index: number }) => indexes.includes(index);
  for (const column of draft.unread().filter(isHidden)) draft.move(column, null);
  const fields = draft.of('size').every(isHidden) ? KEPT_BACK : [...KEPT_BACK, 'size' as const];
  return fields.flatMap((field) => {
    const hidden = draft.guessed(field).filter(isHidden);
    for (const column of hidden) draft.move(column, null);
    return draft.columns.has(field) ? [] : hidden.map(({ heading }) => ({ field, heading }));
  });
}
