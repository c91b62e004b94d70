import { FIELDS, type ListingInput } from '#lib/domain/listings/field-lists';
import { SECTIONS } from '#lib/domain/listings/field-spec';
import { kindOf, type Control } from '#lib/domain/listings/kinds';
import { LISTING_PARTS, PART_NAMES } from '#lib/domain/listings/listing-parts';

export const CONTROLS = Object.fromEntries(
  FIELDS.flatMap((field) =>
    field.inputs.map(({ name, label, control }) => [name, { label, ...kindOf(field).control, ...control }]),
  ),
) as Record<ListingInput, Control & { label: string }>;

export const FORM_SECTIONS = Object.entries(SECTIONS).map(([title, note]) => ({
  title,
  note,
  parts: PART_NAMES.filter((name) => LISTING_PARTS[name].section === title),
}));
