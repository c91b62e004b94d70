import { byName, FIELDS, INPUTS, type ListedField, type ListingInput } from './field-lists';
import { kindOf } from './kinds';
import { valueIn, type ListingData } from './listing-data';

export type ListingText = Record<ListingInput, string>;

export const NEW_LISTING_TEXT: ListingText = {
  ...byName<ListingText, { name: string }>(INPUTS, () => ''),
  type: 'loft',
  status: 'available',
  listingStatus: 'active',
  featured: 'no',
};

/** A field's value as the text of each of its inputs. */
export function inputTexts(field: ListedField, value: unknown): string[] {
  const written = value === null ? null : (kindOf(field).write?.(value as never) ?? value);
  const isByInput = typeof written === 'object' && written !== null;
  return field.inputs.map(({ name }) => String((isByInput ? Reflect.get(written, name) : written) ?? ''));
}

/** A field's value for people to read. Empty when there is none. */
export function shownValue(field: ListedField, value: unknown): string {
  const { show, unknown } = kindOf(field);
  if (value === null) return unknown?.shown ?? '';
  return show?.(value as never) ?? inputTexts(field, value).filter(Boolean).join(', ');
}

/** A listing as its form shows it, in words that the importer reads back to the same values. */
export const listingText = (data: Partial<ListingData>) =>
  Object.fromEntries(
    FIELDS.flatMap((field) =>
      inputTexts(field, valueIn(data, field)).map((text, index) => [field.inputs[index]?.name, text]),
    ),
  ) as ListingText;
