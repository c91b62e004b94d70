import { count } from '#lib/domain/format';
import type { Offered } from '#lib/domain/places/harlem';

export type Option = [value: string, label: string];

/** What a parameter may hold. It is plain data, since browsers load the table: read-search.ts makes its schema. */
export type Takes =
  | { kind: 'words'; maxLength: number }
  | { kind: 'oneOf'; values: readonly string[] }
  | { kind: 'listOf'; values: readonly string[] }
  | { kind: 'wholeNumber'; min: number; max: number }
  | { kind: 'money'; max: number }
  | { kind: 'date' }
  | { kind: 'flag' };

type ValueTaken<Taken> = Taken extends { kind: 'oneOf'; values: readonly (infer Value)[] }
  ? Value
  : Taken extends { kind: 'listOf'; values: readonly (infer Value)[] }
    ? Value[]
    : Taken extends { kind: 'wholeNumber' | 'money' }
      ? number
      : Taken extends { kind: 'flag' }
        ? true
        : string;

/** `note` is what the API's reference says of it. */
export type Param = Takes & { note?: string };

export type Select = { name: string; label: string; any: string; value?: string | number; options: Option[] };
export type Tick = { name: string; value: string; label: string; isChecked: boolean };
export type Input = { name: string; label: string; type: 'date' | 'number'; step?: number; value?: string | number };

/** A long list of boxes stays folded until one is ticked. */
export type Fields = { title: string; selects?: Select[]; inputs?: Input[]; ticks?: Tick[]; isFolded?: true };

/** One way to narrow a search. Each function is given the search, and looks at its own parameters. */
export type Filter<Values> = {
  /** Its parameters in a URL and in the API. */
  params: Record<string, Param>;
  /** In words. Removing a chip clears the parameters, unless it has `leaves` for them. */
  chips(values: Values): string | undefined | { label: string; leaves: Values }[];
  /** Where its chips come among the others. */
  chipOrder: number;
  /** When nothing matches, the least important filters are given up first. */
  importance: number;
  /** A looser limit, with a phrase that follows 'We'. */
  widen?(values: Values, stretch: number): { change: Values; eased: string } | undefined;
  /** Why its values can match nothing, as a sentence. */
  conflict?(values: Values): string | undefined;
  /** As private.matching_listings reads it, where that is not its parameters. Alerts store the result. */
  toDatabase?(values: Values): Record<string, unknown>;
  /** Its menus in the form's row, beside the search box. */
  row?(values: Values, catalogue: Offered): Select[];
  /** Its part of the whole form. Parts with one title are shown together. */
  fields?(values: Values, catalogue: Offered): Fields;
  /** Regular expressions for how a sentence asks for it, in the search box, an alert or the chat. */
  phrases?: [source: string, values: Values][];
  /**
   * A place moves the map, and takes the place of any other. A place or a limit makes a chat message a search, where a
   * word for a feature also turns up in questions.
   */
  role: 'text' | 'place' | 'limit' | 'feature';
};

type ValuesOf<Params> = { -readonly [Name in keyof Params]?: ValueTaken<Params[Name]> };

export const filter = <const Params extends Record<string, Param>>(
  params: Params,
  rest: Omit<Filter<ValuesOf<Params>>, 'params'>,
): Filter<ValuesOf<Params>> => ({ params, ...rest });

/** A `chosen` value that is not among the usual ones, such as a size from a typed search, comes before them. */
export function optionsOf<Value extends string | number>(
  values: readonly Value[],
  describe: (value: Value) => string | undefined,
  chosen?: Value,
) {
  const all = chosen === undefined || values.includes(chosen) ? values : [chosen, ...values];
  return all.map((value): Option => [String(value), describe(value) ?? String(value)]);
}

/** Boxes for a list. A chosen value that is not among the usual ones comes before them. */
export const ticksOf = (
  name: string,
  values: readonly string[],
  describe: (value: string) => string,
  chosen: readonly string[] = [],
): Tick[] =>
  [...chosen.filter((value) => !values.includes(value)), ...values].map((value) => ({
    name,
    value,
    label: describe(value),
    isChecked: chosen.includes(value),
  }));

/** A chip for each item of a list. */
export const chipEach = <Name extends string, Value>(
  name: Name,
  list: Value[] = [],
  describe: (value: Value) => string,
) =>
  list.map((value) => ({
    label: describe(value),
    leaves: { [name]: list.length > 1 ? list.filter((other) => other !== value) : undefined } as {
      [Key in Name]?: Value[];
    },
  }));

/** The item of a list that has just one. */
export const lone = <Value>(list: readonly Value[] | undefined) => (list?.length === 1 ? list[0] : undefined);

/** A menu for a list: one choice, or the several that were made elsewhere. */
export function listMenu(
  { name, label, several }: { name: string; label: string; several: string },
  values: readonly string[],
  describe: (value: string) => string,
  chosen: readonly string[] | undefined,
): Select {
  const value = chosen?.join();
  const text = (option: string) => (option.includes(',') ? `${chosen?.length} ${several}` : describe(option));
  return { name, label, any: label, value, options: optionsOf(values, text, value) };
}

const MAX_AMOUNT = 1_000_000_000;
export const amount = (note: string) => ({ kind: 'wholeNumber', min: 0, max: MAX_AMOUNT, note }) as const;

export const rangeLabel = (format: (value: number) => string, unit: string) => (min?: number, max?: number) => {
  if (max === undefined) return min === undefined ? undefined : `${format(min)}+${unit}`;
  return min ? `${format(min)} – ${format(max)}${unit}` : `Up to ${format(max)}${unit}`;
};

function scaled(value: number | undefined, factor: number) {
  const step = value && value < 200 ? 1 : 10;
  return value && Math.round((value * factor) / step) * step;
}

/** The chip, the widening and the check of a filter that has a least and a most. */
export function range<Name extends string>(noun: string, min: Name, max: Name, label: ReturnType<typeof rangeLabel>) {
  type Bounds = { [Bound in Name]?: number };
  const chips = (bounds: Bounds) => label(bounds[min], bounds[max]);
  function widen(bounds: Bounds, stretch: number) {
    if (!bounds[min] && !bounds[max]) return;
    const change = { [min]: scaled(bounds[min], 1 / stretch), [max]: scaled(bounds[max], stretch) } as Bounds;
    return { change, eased: `eased the ${noun} to ${chips(change)?.toLowerCase()}` };
  }
  function conflict({ [min]: least, [max]: most }: Bounds) {
    if (least !== undefined && most !== undefined && least > most)
      return `The minimum ${noun} (${count(least)}) is above the maximum (${count(most)}).`;
  }
  return { role: 'limit', chips, widen, conflict } as const;
}
