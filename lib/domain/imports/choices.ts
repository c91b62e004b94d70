import { z } from 'zod';
import type { ListingField } from '#lib/domain/listings/field-lists';
import { statusKey } from '#lib/domain/listings/cells/status';
import { LISTING_SHEET, takesSeveral } from '#lib/domain/listings/rows/listing-columns';
import { TYPE_LABELS } from '#lib/domain/listings/wording';
import { parseInput } from '#lib/domain/parse-input';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';
import { Refusal } from '#lib/domain/refusal';
import { quote } from '#lib/domain/sheets/cells/reading';
import { cleanText, TEXT_LIMITS } from '#lib/domain/sheets/cells/text';
import { MEANINGS, type SheetOptions } from '#lib/domain/sheets/shapes';
import { oneLine } from '#lib/domain/typed-text';
import { fieldName, isListingField } from './field-labels';
import { SCHEDULES } from './schedule';
import { MAX_SOURCE_NAME } from './source-name';
import type { StatusWords, SurveyedTab } from './shapes';

/** The fields that the columns step offers a default for, with the values to choose from where there are few. */
export const DEFAULTS: Partial<Record<ListingField, Record<string, string> | null>> = {
  type: TYPE_LABELS,
  rentUnit: { mo: 'Month', yr: 'Year', 'sf/yr': 'Square foot, a year', 'sf/mo': 'Square foot, a month' },
  status: { Available: 'Available', 'Coming soon': 'Coming soon', Leased: 'Leased' },
  address: null,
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
export const answerInput = (field: string) => `answer-${field}`;
/** `place` is a column's, or 'titles'. */
export const meaningInput = (place: number | string, index: number) => `meaning-${place}-${index}`;
export const defaultInput = (field: string) => `default-${field}`;

type Form = Record<string, unknown>;
const textOf = (value: unknown) => (typeof value === 'string' ? cleanText(value) : '');

/** Each column's field, from its own control and from the answers to which is the rent or the size. */
function readFields(form: Form, { columns, questions }: SurveyedTab) {
  const fields = columns
    .map((_, index) => textOf(form[columnInput(index)]))
    .map((name) => (isListingField(name) ? name : null));
  for (const { field, options, answer: usual } of questions) {
    const answer = textOf(form[answerInput(field)]);
    const { column } = options.find((option) => `${option.column}` === answer) ?? {};
    if (column === undefined) {
      if (answer || usual !== null || fields.includes(field)) continue;
      throw new Refusal(`Choose which column is the ${field}.`, { field: answerInput(field) });
    }
    const other = fields[column];
    if (other && other !== field) {
      const message = `${quote(columns[column]?.heading ?? '')} cannot be both the ${field} and ‘${fieldName(other)}’.`;
      throw new Refusal(message, { field: columnInput(column) });
    }
    fields[column] = field;
  }

  fields.forEach((field, index) => {
    const first = fields.indexOf(field);
    if (!field || first === index || takesSeveral(field)) return;
    const [one, other] = [first, index].map((at) => quote(columns[at]?.heading ?? ''));
    throw new Refusal(`${one} and ${other} are both read as ‘${fieldName(field)}’. Choose one.`, {
      field: columnInput(index),
    });
  });
  return fields;
}

/** A field with columns that fill in for one another goes in `map`, which keeps their order. */
function columnOptions(fields: (ListingField | null)[], { columns, questions }: SurveyedTab) {
  const headingAt = (index: number) => columns[index]?.heading ?? '';
  const ordered = questions.flatMap(({ field, options }) => {
    const { column = 0, fillers = [] } = options.find((option) => fields[option.column] === field) ?? {};
    const free = fillers.filter((index) => fields[index] === null);
    return free.length > 0 ? [{ field, indexes: [column, ...free] }] : [];
  });
  const isMapped = (index: number) => ordered.some(({ indexes }) => indexes.includes(index));
  return {
    map: Object.fromEntries(ordered.map(({ field, indexes }) => [field, indexes.map(headingAt)])),
    columns: Object.fromEntries(fields.flatMap((field, index) => (isMapped(index) ? [] : [[headingAt(index), field]]))),
  };
}

/** A word that this sheet lacks keeps its earlier meaning, for the month when it is back. */
function readMeanings(
  form: Form,
  tab: SurveyedTab,
  fields: (ListingField | null)[],
  earlier: SheetOptions['statuses'] = {},
) {
  const meanings = new Map(Object.entries(earlier).map((entry) => [statusKey(entry[0]), entry]));
  function read(place: number | string, words: StatusWords) {
    words.forEach(({ text }, index) => {
      const typed = form[meaningInput(place, index)];
      const meaning = MEANINGS.find((known) => known === typed);
      if (meaning) meanings.set(statusKey(text), [text, meaning]);
      else if (typed === '') meanings.delete(statusKey(text));
    });
  }
  tab.columns.forEach(({ words }, index) => fields[index] === 'status' && read(index, words));
  read('titles', tab.titleWords);
  return Object.fromEntries(meanings.values());
}

function readDefaults(form: Form) {
  const given = Object.keys(LISTING_SHEET.fields).map((field) => [field, textOf(form[defaultInput(field)])] as const);
  const [tooLong] = given.find(([, value]) => value.length > TEXT_LIMITS.description) ?? [];
  if (tooLong)
    throw new Refusal(`The default for ‘${fieldName(tooLong)}’ is too long.`, { field: defaultInput(tooLong) });
  return Object.fromEntries(given.filter(([, value]) => value));
}

/** What the operator chose in the columns step. `earlier` are the run's options until now. */
export function readChoices(form: Form, tab: SurveyedTab, earlier?: SheetOptions) {
  const [fields, set] = [readFields(form, tab), readDefaults(form)];
  if (!fields.includes('address') && !tab.hasAddressTitles && !set.address)
    throw new Refusal('Choose the column that holds the street address, or give one under Defaults.');
  const options: SheetOptions = {
    ...columnOptions(fields, tab),
    set,
    statuses: readMeanings(form, tab, fields, earlier?.statuses),
    tab: tab.name ?? undefined,
  };
  return { ...parseInput(sourceFormSchema, form), options };
}
