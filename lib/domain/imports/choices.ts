import { z } from 'zod';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { LISTING_SHEET } from '#lib/domain/listings/rows/listing-columns';
import { TYPE_LABELS } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';
import { Refusal } from '#lib/domain/refusal';
import { quote } from '#lib/domain/sheets/cells/reading';
import { cleanText, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import type { SheetOptions } from '#lib/domain/sheets/shapes';
import { oneLine } from '#lib/domain/typed-text';
import { fieldName, isListingField } from './field-labels';
import { SCHEDULES } from './schedule';
import { MAX_SOURCE_NAME } from './source-name';
import type { SurveyedTab } from './shapes';

/** The fields that the columns step offers a default for, with the values to choose from where there are few. */
export const DEFAULTS: Partial<Record<ListingField, Record<string, string> | null>> = {
  type: TYPE_LABELS,
  rentUnit: { mo: 'Month', yr: 'Year', 'sf/yr': 'Square foot, a year', 'sf/mo': 'Square foot, a month' },
  status: { Available: 'Available', 'Coming soon': 'Coming soon', Leased: 'Leased' },
  neighborhood: null,
  borough: BOROUGH_CHOICES,
  leaseTerm: null,
  contactName: null,
  contactCompany: null,
  contactRole: null,
  contactEmail: null,
  contactPhone: null,
};

const NO_NAME = 'Give the source a name.';
export const sourceFormSchema = z.object({
  name: z
    .string(NO_NAME)
    .check(oneLine)
    .min(1, NO_NAME)
    .max(MAX_SOURCE_NAME, `A name has at most ${MAX_SOURCE_NAME} characters.`),
  syncMinutes: z
    .string()
    .optional()
    .transform((text) => (text ? Number(text) : null))
    .refine((minutes) => SCHEDULES.some((schedule) => schedule.minutes === minutes), 'Choose one of the schedules.'),
});

export const columnInput = (index: number) => `column-${index}`;
export const defaultInput = (field: string) => `default-${field}`;

type Form = Record<string, unknown>;
const textOf = (value: unknown) => (typeof value === 'string' ? cleanText(value) : '');

function readColumns(form: Form, tab: SurveyedTab) {
  const taken = new Map<ListingField, string>();
  const columns = tab.columns.map(({ heading }, index) => {
    const field = textOf(form[columnInput(index)]);
    if (!isListingField(field)) return [heading, null] as const;
    const other = taken.get(field);
    if (other && !LISTING_SHEET.fields[field].isList) {
      const message = `${quote(other)} and ${quote(heading)} are both read as ‘${fieldName(field)}’. Choose one.`;
      throw new Refusal(message, { field: columnInput(index) });
    }
    taken.set(field, heading);
    return [heading, field] as const;
  });
  if (!taken.has('address')) throw new Refusal('Choose the column that holds the street address.');
  return Object.fromEntries(columns);
}

function readDefaults(form: Form) {
  const given = Object.keys(LISTING_SHEET.fields).map((field) => [field, textOf(form[defaultInput(field)])] as const);
  const [tooLong] = given.find(([, value]) => value.length > TEXT_LIMITS.description) ?? [];
  if (tooLong)
    throw new Refusal(`The default for ‘${fieldName(tooLong)}’ is too long.`, { field: defaultInput(tooLong) });
  return Object.fromEntries(given.filter(([, value]) => value));
}

/** What the operator chose in the columns step. */
export function readChoices(form: Form, tab: SurveyedTab) {
  const options: SheetOptions = {
    map: {},
    set: readDefaults(form),
    columns: readColumns(form, tab),
    tab: tab.name ?? undefined,
  };
  return { ...parseInput(sourceFormSchema, form), options };
}
