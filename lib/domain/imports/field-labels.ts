import { SHEET_INPUTS, type ListingField } from '#lib/domain/listings/field-lists';
import { SECTIONS } from '#lib/domain/listings/field-spec';

const FIELD_LABELS = new Map<string, string>(
  SHEET_INPUTS.map(({ name, label, columnLabel }) => [name, columnLabel ?? label]),
);

/** Every field that a column can be read as, in the operator's words, by section. */
export const FIELD_GROUPS = Object.fromEntries(
  Object.keys(SECTIONS).map((title) => [
    title,
    Object.fromEntries(
      SHEET_INPUTS.filter(({ section }) => section === title).map(({ name }) => [name, FIELD_LABELS.get(name)]),
    ),
  ]),
);

export const isListingField = (name: string): name is ListingField => FIELD_LABELS.has(name);

/** Without the remark in brackets, for use in a sentence. */
export const fieldName = (name: string) => FIELD_LABELS.get(name)?.replace(/ \(.*/, '') ?? name;
