import type { Field, Input, Section } from './field-spec';
import { HELPING_COLUMNS, LISTING_FIELDS } from './fields';
import type { ValueOf } from './kinds';

type Table = typeof LISTING_FIELDS;
export type FieldName = keyof Table;
/** The names of the fields that are declared with these properties. */
export type FieldsWith<Props> = { [Name in FieldName]: Table[Name] extends Props ? Name : never }[FieldName];
export type Values<Names extends FieldName> = { [Name in Names]: ValueOf<Table[Name]['kind']> };

export type InputsOf<Name extends FieldName> = Name extends unknown
  ? Table[Name] extends { inputs: infer Inputs }
    ? keyof Inputs
    : Table[Name] extends { input: infer One }
      ? One
      : Name
  : never;
type PartOf<Name extends FieldName> = Name extends unknown
  ? Table[Name] extends { part: infer Part }
    ? Part
    : Table[Name] extends { input: infer One }
      ? One
      : Name
  : never;
type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : '';

export type AdminOnlyName = FieldsWith<{ isAdminOnly: true }>;
export type PublicName = FieldsWith<{ isPublic: true }>;
type SpaceName = Exclude<FieldName, AdminOnlyName>;
export type ColumnOf<Name> = Name extends 'featured' ? 'featured_level' : SnakeCase<Name>;
export type PartName = PartOf<FieldName>;
export type ListingInput = InputsOf<FieldName>;
/** What a column of a sheet can be read as. */
export type ListingField = InputsOf<SpaceName> | keyof typeof HELPING_COLUMNS;

/** What a source says about one space. Unknown is null; dates are YYYY-MM-DD; rents are whole dollars a month. */
export type Space = Values<SpaceName>;

type NamedInput<Name> = Input & { name: Name; label: string; section: Section };

/** 'leaseTerm' is 'lease_term' or 'lease term'. */
export const joinWords = (name: string, gap: string) => name.replace(/[A-Z]/g, (letter) => gap + letter.toLowerCase());

/** The table's rows, with what each leaves to a default filled in. */
export const FIELDS = (Object.entries(LISTING_FIELDS) as [FieldName, Field][]).map(([name, field]) => {
  const { label, section, input = name, inputs = { [input]: field } } = field;
  return {
    ...field,
    name,
    column: (name === 'featured' ? 'featured_level' : joinWords(name, '_')) as ColumnOf<FieldName>,
    noun: field.noun ?? label.toLowerCase(),
    part: (field.part ?? input) as PartName,
    isAdminOnly: 'isAdminOnly' in field,
    isReadInRow: 'isReadInRow' in field,
    inputs: Object.entries(inputs).map(([name, own]) => ({ label, section, ...own, name }) as NamedInput<ListingInput>),
  };
});
export type ListedField = (typeof FIELDS)[number];

export const SPACE_FIELDS = FIELDS.filter(({ isAdminOnly }) => !isAdminOnly);
export const PUBLIC_FIELDS = FIELDS.filter(({ isPublic }) => isPublic);
export const INPUTS = FIELDS.flatMap(({ inputs }) => inputs);
export const LISTING_INPUTS = INPUTS.map(({ name }) => name);

export const SHEET_INPUTS = [
  ...SPACE_FIELDS.flatMap(({ inputs }) => inputs),
  ...Object.entries(HELPING_COLUMNS).map(([name, column]) => ({ ...column, name })),
] as NamedInput<ListingField>[];

/** An object with a value for each item, under its name. The caller vouches for the type. */
export function byName<Result, Item extends { name: string } = ListedField>(
  items: Item[],
  valueOf: (item: Item) => unknown,
) {
  const result: Record<string, unknown> = {};
  for (const item of items) result[item.name] = valueOf(item);
  return result as Result;
}

/** The fields that may be unknown, as unknown. It is a start for a space that is made in code. */
export const NOTHING_STATED = byName<{ [Name in SpaceName as null extends Space[Name] ? Name : never]: null }>(
  SPACE_FIELDS,
  () => null,
);
