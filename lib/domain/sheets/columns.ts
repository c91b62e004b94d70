import { distance } from 'fastest-levenshtein';
import { Refusal } from '#lib/domain/refusal';
import type { DateOrder } from './cells/date';
import { quote } from './cells/reading';
import { cleanText, fold, oneLine } from './cells/text';
import type { SheetOptions } from './shapes';

export type FieldSpec = {
  /** Headings besides the field's own name, best first. Case, spaces and punctuation do not count. */
  headings: string[];
  /** For headings that vary too much to list, such as 'Asking Rent ($/SF/Yr)'. They rank after the listed ones. */
  matches?: (heading: string) => boolean;
  /** Several columns add up, and may be numbered: 'Photo 1', 'Photo 2'. */
  isList?: boolean;
  /** 'N/A' and the like are passed to the reader, where otherwise they count as an empty cell. */
  keepsPlaceholders?: boolean;
  /** When the field has no column, an unread heading that matches this is pointed out. */
  hint?: RegExp;
  /** A word above its heading changes its meaning: 'Parking' over 'Rate' is no rent. */
  isAmount?: boolean;
  /** Read even where the operator leaves its column out, since without it other columns are misread. */
  isAlwaysRead?: boolean;
};

/** A kind of sheet: its fields, and the one without which a row of headings is not one. */
export type SheetSchema<F extends string> = {
  fields: Record<F, FieldSpec>;
  required: NoInfer<F>;
  /** Headings with one of these may lack the required field, which then comes from a title or a default. */
  standIns?: NoInfer<F>[];
};
export type Column = {
  index: number;
  heading: string;
  /** By the operator, and not by its heading. */
  isChosen?: boolean;
  dateOrder?: DateOrder;
  /** Its bare figures make sense only as yearly rates per sq ft. */
  holdsRates?: boolean;
  /** Its statuses are those of leases, so 'Active' is a tenant. */
  isOfLeases?: boolean;
  /** What an empty cell says, in a column that only ticks. */
  whenEmpty?: string;
};
/** Each field's columns, best first. */
export type Columns<F extends string> = Map<F, Column[]>;

export const named = (headings: string, more: Partial<FieldSpec> = {}): FieldSpec => ({
  headings: headings.split(/,\s+/),
  ...more,
});

const SHORTEST_MISSPELLING = 6;
/** Only remarks that leave the meaning alone: 'Rent (weekly)' is not a rent column. */
const REMARK = /\((y(es)? ?\/ ?no?|optional|required|min(ute)?s?|urls?|links?|s|m+\/d+\/y+|y+-m+-d+)\)$/i;

// The dollar sign stays, since '$/SF' is a rent and 'SF' is a size.
export const headingKey = (heading: string) => fold(heading).replace(/[^\p{L}\p{N}$]/gu, '');

export const headingOf = (cell: string) => oneLine(cleanText(cell.slice(0, 200)));
/** Headings with one key are one column to an operator's choices. A heading such as '#' is its own key. */
export const choiceKey = (heading: string) => headingKey(heading) || heading;

const entriesOf = <F extends string>({ fields }: SheetSchema<F>) => Object.entries(fields) as [F, FieldSpec][];
const keysOf = (field: string, spec: FieldSpec) => [field, ...spec.headings].map(headingKey);

/** The options of --map or --set by field. A field may be named by any of its headings. */
export function byField<F extends string, T>(schema: SheetSchema<F>, options: Record<string, T>): Map<F, T> {
  const entries = entriesOf(schema);
  return new Map(
    Object.entries(options).map(([name, value]) => {
      const [field] = entries.find((entry) => keysOf(...entry).includes(headingKey(name))) ?? [];
      if (field) return [field, value];
      throw new Refusal(
        `There is no field ${quote(name)}. The fields are ${entries.map(([known]) => known).join(', ')}.`,
      );
    }),
  );
}

type Choice<F> = { heading: string; field: F | null };

/** The operator's choices, with each field checked. A column may be mapped to several fields, and a field to several. */
export function choicesIn<F extends string>(schema: SheetSchema<F>, options: Pick<SheetOptions, 'map' | 'columns'>) {
  const fieldNamed = (name: string) => [...byField(schema, { [name]: true }).keys()];
  const mapped = Object.entries(options.map).flatMap(([name, headings]) =>
    fieldNamed(name).flatMap((field) => [headings].flat().map((heading) => ({ heading, field }))),
  );
  const chosen = Object.entries(options.columns ?? {}).map(([heading, name]): Choice<F> => ({
    heading,
    field: (name !== null && fieldNamed(name)[0]) || null,
  }));
  return { mapped, chosen };
}
export type Choices<F extends string> = ReturnType<typeof choicesIn<F>>;

/** Makes the function that finds each field's columns in a row of headings. */
export function columnMatcher<F extends string>(schema: SheetSchema<F>, given: Partial<Choices<F>> = {}) {
  const { mapped = [], chosen = [] } = given;
  const choices = new Map(chosen.map(({ heading, field }) => [choiceKey(heading), field]));
  const unmapped = entriesOf(schema).filter(([field]) => !mapped.some((choice) => choice.field === field));
  const listed = new Map(
    unmapped.flatMap(([field, spec]) =>
      [...spec.headings, field].map((heading, rank) => [headingKey(heading), { field, rank }] as const).reverse(),
    ),
  );
  const mappedKeys = mapped.map(({ field, heading }, rank) => ({ field, key: choiceKey(heading.trim()), rank }));

  type Claim = { field: F; rank: number; isChosen?: boolean };
  function ownClaim(heading: string): Claim | undefined {
    const key = headingKey(heading);
    const numbered = listed.get(key.replace(/\d+/, ''));
    if (numbered && schema.fields[numbered.field].isList) return { ...numbered, rank: 0 };
    const exact = listed.get(key);
    if (exact) return exact;
    const [patterned] = unmapped.find(([, spec]) => spec.matches?.(heading)) ?? [];
    const claim = patterned ? { field: patterned } : listed.get(headingKey(heading.replace(REMARK, '')));
    return claim && { field: claim.field, rank: Number.MAX_SAFE_INTEGER };
  }

  function claimsOn(heading: string): Claim[] {
    const key = choiceKey(heading);
    const choice = choices.get(key);
    if (choice) return [{ field: choice, rank: -1, isChosen: true }];
    const claims = choice === null ? [] : mappedKeys.filter((claim) => claim.key === key);
    if (claims.length > 0) return claims.map((claim) => ({ ...claim, isChosen: true }));
    const own = ownClaim(heading);
    return own && (choice !== null || schema.fields[own.field].isAlwaysRead) ? [own] : [];
  }

  return (cells: string[]): Columns<F> => {
    const claims = cells.flatMap((cell, index) => {
      const heading = headingOf(cell);
      return heading ? claimsOn(heading).map((claim) => ({ ...claim, index, heading })) : [];
    });
    const columns: Columns<F> = new Map();
    for (const { field, index, heading, isChosen } of claims.sort((a, b) => a.rank - b.rank)) {
      columns.set(field, [...(columns.get(field) ?? []), { index, heading, isChosen }]);
    }
    return columns;
  };
}

/** True for a heading that hints at the field, or is one letter from a heading of its. */
export function resembles(heading: string, field: string, spec: FieldSpec) {
  const key = headingKey(heading);
  return (
    spec.hint?.test(fold(heading).replaceAll('_', ' ')) ||
    (key.length >= SHORTEST_MISSPELLING && keysOf(field, spec).some((known) => distance(key, known) === 1))
  );
}

/** What the operator should know about a row of headings: repeats, and unread columns that look like a missing field. */
export function headingDoubts<F extends string>(schema: SheetSchema<F>, cells: string[], columns: Columns<F>) {
  const repeats = [...columns].flatMap(([field, [first, second]]) =>
    first && second && !schema.fields[field].isList && headingKey(first.heading) === headingKey(second.heading)
      ? [{ column: first.heading, message: 'Two columns have this heading. The first that is filled is read' }]
      : [],
  );
  const claimed = new Set([...columns.values()].flat().map(({ index }) => index));
  const missing = entriesOf(schema).filter(([field]) => !columns.has(field));
  const nearMisses = cells.flatMap((cell, index) => {
    const heading = headingOf(cell);
    const [field] = (!claimed.has(index) && missing.find((entry) => resembles(heading, ...entry))) || [];
    return field
      ? [{ column: heading, message: `This column is not read. If it gives ${field}, add --map "${field}=${heading}"` }]
      : [];
  });
  return [...repeats, ...nearMisses];
}
