import {
  isAskingHeading,
  LOWEST_LIKELY_MONTHLY_RENT,
  readRent,
  rentUnitIn,
  toMonthlyRent,
} from '#lib/domain/listings/cells/rent';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { readSize } from '#lib/domain/sheets/cells/size';
import { cleanText, keywords, splitWords } from '#lib/domain/sheets/cells/text';
import { headingKey, type Column } from '#lib/domain/sheets/columns';
import type { TableRow } from '#lib/domain/sheets/table';

export const RIVALLED_FIELDS = ['rent', 'size'] as const;
export type RivalledField = (typeof RIVALLED_FIELDS)[number];

/** The lower a column's standing, the likelier it is the one meant. One past `PLAIN` never fills in for another. */
const [PLAIN, NEVER] = [2, 9];
/** Two columns within this share of each other give one figure, rounded or in another unit. */
const TOLERANCE = 0.05;
/** The share of a column's bare figures that must fit only as yearly rates. It leaves room for a slip. */
const RATE_SHARE = 0.8;

function rentStanding(heading: string) {
  const words = keywords(splitWords(heading));
  if (/\b(previous|prior|last)\b/.test(words)) return NEVER;
  if (isAskingHeading(heading)) return /\b(market|mkt|target)\b/.test(words) ? 1 : 0;
  if (/\b(current(?! price)|actual|contract|place|tenant|existing|lease rent)\b/.test(words)) return NEVER;
  return /\b(total|gross)\b/.test(words) ? PLAIN + 1 : PLAIN;
}

function sizeStanding(heading: string) {
  const words = keywords(splitWords(heading));
  if (/\b(building|bldg|property|typical|rba)\b/.test(words)) return NEVER;
  if (/\b(avail|available|vacant|offered|listed|listing|for lease)\b/.test(words))
    return /\btotal\b/.test(words) ? PLAIN + 1 : 0;
  if (/\b(suite|unit|space|premises|demised)\b/.test(words)) return 1;
  if (/\b(usable|usf)\b/.test(words)) return PLAIN + 2;
  return /\b(total|gross|floor)\b/.test(words) ? PLAIN + 3 : PLAIN;
}

const STANDINGS = { rent: rentStanding, size: sizeStanding };
const textIn = ({ cells }: TableRow, { index }: Column) => cleanText(cells[index] ?? '');
const sizeIn = (row: TableRow, column: Column) => readSize(textIn(row, column), column.heading).value;
const sizeOf = (row: TableRow, sizes: Column[]) => sizes.map((column) => sizeIn(row, column)).find(Boolean) ?? null;

/** Marks a column such as 'Asking Rent' over $58.00, whose figures are too small to be anything but yearly rates. */
export function withRates(column: Column, sample: TableRow[], sizes: Column[]): Column {
  const stated = rentUnitIn(column.heading);
  if (stated.perSquareFoot || stated.period === 'month') return column;
  const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
  const fits = sample.flatMap((row) => {
    const { amount = 0, unit } = readRent(textIn(row, column), stated).value ?? {};
    if (!unit || unit.perSquareFoot || unit.period === 'month') return [];
    const yearly = unit.period === 'year' ? amount : amount * 12;
    const isWhole = yearly >= LOWEST_LIKELY_MONTHLY_RENT * 12 && yearly / (sizeOf(row, sizes) ?? 1) >= min;
    return [!isWhole && amount >= min && amount <= max];
  });
  const holdsRates = fits.length > 0 && fits.filter(Boolean).length >= fits.length * RATE_SHARE;
  return holdsRates ? { ...column, holdsRates } : column;
}

function rentIn(row: TableRow, column: Column, sizes: Column[]) {
  const stated = column.holdsRates ? { perSquareFoot: true, period: null } : rentUnitIn(column.heading);
  const quoted = readRent(textIn(row, column), stated).value;
  return quoted && toMonthlyRent(quoted, sizeOf(row, sizes)).value;
}

export type Rivals = { field: RivalledField; columns: Column[]; sample: TableRow[]; sizes: Column[] };

/** Whether two columns give one figure in every row that has both. */
export function agree({ field, sample, sizes }: Rivals, one: Column, other: Column) {
  return sample.every((row) => {
    const [a, b] = [one, other].map((column) => (field === 'rent' ? rentIn(row, column, sizes) : sizeIn(row, column)));
    return !a || !b || Math.abs(a - b) <= Math.max(a, b) * TOLERANCE;
  });
}

/** A column, and those that say the same in another unit and so may fill in for it. */
export const withItsLike = (rivals: Rivals, column: Column) =>
  rivals.columns.filter(
    (other) => other === column || (STANDINGS[rivals.field](other.heading) <= PLAIN && agree(rivals, column, other)),
  );

/**
 * The columns to read, best first: an asking rent before a tenant's, the space's size before the building's.
 * Null where only a person can tell.
 */
export function weighRivals(rivals: Rivals): Column[] | null {
  const { field, columns, sample } = rivals;
  if (columns.some(({ isChosen }) => isChosen)) return columns.filter(({ isChosen }) => isChosen);
  const standing = ({ heading }: Column) => STANDINGS[field](heading);
  const usable = columns.filter((column) => standing(column) < NEVER);
  if (usable.length < 2) return usable;

  const best = usable.filter((column) => standing(column) === Math.min(...usable.map(standing)));
  const isFilled = (column: Column) => sample.some((row) => /\d/.test(textIn(row, column)));
  const [first, ...others] = best.filter(isFilled);
  if (!first) return usable.some(isFilled) ? null : best;
  // Columns of one heading cannot be told apart by name, and have a warning of their own.
  const isTwin = (other: Column) => headingKey(other.heading) === headingKey(first.heading);
  if (!others.every((other) => isTwin(other) || agree(rivals, first, other))) return null;
  const like = withItsLike(rivals, first);
  const kept = usable.filter((column) => best.includes(column) || like.includes(column));
  return kept.toSorted((a, b) => Number(isFilled(b)) - Number(isFilled(a)) || standing(a) - standing(b));
}
