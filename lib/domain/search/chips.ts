import { FILTERS, paramsOf, type FilterParam, type Filters } from '#lib/domain/listings/filters';

export type Chip = { label: string; without: Filters };

export const IN_CHIP_ORDER = FILTERS.toSorted((a, b) => a.chipOrder - b.chipOrder);

export const cleared = (names: FilterParam[]): Filters => Object.fromEntries(names.map((name) => [name, undefined]));

/** Each filter in words, with the filters that remain once it is removed. */
export const chipsOf = (filters: Filters, among = IN_CHIP_ORDER): Chip[] =>
  among.flatMap((filter) => {
    const chips = filter.chips(filters) || [];
    const each = typeof chips === 'string' ? [{ label: chips, leaves: cleared(paramsOf(filter)) }] : chips;
    return each.map(({ label, leaves }) => ({ label, without: { ...filters, ...leaves } }));
  });
