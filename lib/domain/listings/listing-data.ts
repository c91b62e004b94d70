import {
  SPACE_FIELDS,
  type AdminOnlyName,
  type ColumnOf,
  type ListedField,
  type Space,
  type Values,
} from './field-lists';

/** Stored as its place in this list, so that Postgres can sort by it. */
const FEATURED_LEVELS = [false, true, '1st'] as const;

type ByColumn<Fields> = { [Name in keyof Fields as ColumnOf<Name>]: Name extends 'featured' ? number : Fields[Name] };

/** A space by the columns of `listings`, as source rows and overrides hold it, with what only an admin gives. */
export type ListingData = ByColumn<Space> & Partial<ByColumn<Values<AdminOnlyName>>>;

export function listingData(space: Space) {
  const data: Record<string, unknown> = {};
  for (const { name, column } of SPACE_FIELDS)
    data[column] = name === 'featured' ? FEATURED_LEVELS.indexOf(space.featured) : space[name as keyof Space];
  return data as ListingData;
}

/** A source's row has no key for what it leaves unknown, so it stays the same when listings gain a field. */
export function statedData(data: ListingData) {
  const stated: Record<string, unknown> = {};
  for (const { column } of SPACE_FIELDS) if (data[column] !== null) stated[column] = data[column];
  return stated as Partial<ListingData>;
}

/** A field's value in a row of `listings`, or in a source's row. */
export function valueIn(data: Partial<Record<ListedField['column'], unknown>>, { name, column }: ListedField): unknown {
  return name === 'featured' ? (FEATURED_LEVELS[Number(data[column])] ?? false) : (data[column] ?? null);
}

/** A source's row with its unknown values filled in as null. */
export const wholeData = (stated: Partial<ListingData>) =>
  ({ ...Object.fromEntries(SPACE_FIELDS.map(({ column }) => [column, null])), ...stated }) as ListingData;
