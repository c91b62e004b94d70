import { plural } from '#lib/domain/format';
import { FIELDS, type ListingInput, type PartName } from '#lib/domain/listings/field-lists';
import { SECTIONS } from '#lib/domain/listings/field-spec';
import { kindOf, type Control } from '#lib/domain/listings/kinds';
import { LISTING_PARTS } from '#lib/domain/listings/listing-parts';
import type { ListingText } from '#lib/domain/listings/listing-text';

export const CONTROLS = Object.fromEntries(
  FIELDS.flatMap((field) =>
    field.inputs.map(({ name, label, control }) => [name, { label, ...kindOf(field).control, ...control }]),
  ),
) as Record<ListingInput, Control & { label: string }>;

export const formSections = (shown: PartName[]) =>
  Object.entries(SECTIONS)
    .map(([title, note]) => ({ title, note, parts: shown.filter((name) => LISTING_PARTS[name].section === title) }))
    .filter(({ parts }) => parts.length > 0);

/** A part's value in a line of text. */
export function partText(text: ListingText, name: PartName) {
  if (name === 'images') return plural(text.images.split('\n').filter(Boolean).length, 'photo');
  if (name === 'floorPlan' && text.floorPlan.startsWith('/')) return 'an uploaded picture';
  const values = LISTING_PARTS[name].inputs.map(
    (input) => CONTROLS[input].choices?.[text[input] || '-'] ?? text[input],
  );
  return values.filter(Boolean).join(', ') || 'nothing';
}
