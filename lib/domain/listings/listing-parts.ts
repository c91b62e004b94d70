import { FIELDS, type ListingInput, type PartName } from './field-lists';
import type { Section } from './field-spec';
import type { ListingData } from './listing-data';

type Part = { label: string; section: Section; inputs: ListingInput[]; columns: (keyof ListingData)[] };

/** What is overridden and released as one: the form's inputs, and the columns that they give. */
export const LISTING_PARTS = {} as Record<PartName, Part>;
for (const { part, noun, section, inputs, column } of FIELDS) {
  LISTING_PARTS[part] ??= { label: noun, section, inputs: [], columns: [] };
  LISTING_PARTS[part].inputs.push(...inputs.map(({ name }) => name));
  LISTING_PARTS[part].columns.push(column);
}

export const PART_NAMES = Object.keys(LISTING_PARTS) as PartName[];

/** No sheet gives these, so there is nothing for them to override. */
export const ADMIN_ONLY_PARTS = FIELDS.filter(({ isAdminOnly }) => isAdminOnly).map(({ part }) => part);

export const LANDLORD_PARTS = PART_NAMES.filter(
  (name) => !FIELDS.some(({ part, isOperators }) => part === name && isOperators),
);

export const inputsOf = (names: PartName[]) => names.flatMap((name) => LISTING_PARTS[name].inputs);

export const partLabels = (names: PartName[]) =>
  new Intl.ListFormat('en').format(names.map((name) => LISTING_PARTS[name].label));
