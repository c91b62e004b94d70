import { dateText } from '#lib/domain/format';
import { onlyWords, parseAmount, unifySquareFeet } from '#lib/domain/sheets/cells/amount';
import { monthNumber, parseDate } from '#lib/domain/sheets/cells/date';
import { quote, unreadable, type Reading } from '#lib/domain/sheets/cells/reading';
import { fold } from '#lib/domain/sheets/cells/text';
import { monthEnd, monthText, roundTo } from '../formats';

/** `words` may stand beside the figure. `isSmall` reads '1.250' as a decimal. */
export type Quantity = { expected: string; words?: string; min: number; max: number; isSmall?: boolean };

/** One figure, which may be negative as '-5' or, as accountants write it, '(5)'. A range is not one figure. */
export function readQuantity(text: string, { expected, words = '', min, max, isSmall }: Quantity): Reading<number> {
  const folded = unifySquareFeet(fold(text)).replaceAll('%', ' percent ');
  const [, minus, bracketed] = /^-(.*)$|^\((.*)\)(?: *(?:sf|percent) *)?$/.exec(folded.trim()) ?? [];
  const unsigned = minus ?? bracketed ?? folded;
  const amount = parseAmount(unsigned.replace(/(?<=\d) ?(million|mm|m(?= sf ))\b/, 'm'), isSmall);
  if (!amount || amount.isRange || !onlyWords(words)(amount.rest) || amount.rest.includes('-'))
    return unreadable(text, expected);
  const value = roundTo(unsigned === folded ? amount.low : -amount.low, 6) || 0;
  return value >= min && value <= max ? { value } : unreadable(text, expected);
}

export const isBareNumber = (text: string) => /^[-+(]?[\d.,]+(e-?\d+)?\)?$/i.test(text);

/** A share of a whole, or a change, which may be negative. */
export const SHARE = { expected: 'a percentage from 0 to 100', min: 0, max: 100, largestFraction: 1 };
export const CHANGE = { expected: 'a yearly change, such as 3.5% or -2%', min: -100, max: 100, largestFraction: 0.2 };
type Percentage = typeof SHARE;

/**
 * A workbook keeps 12.5% as 0.125. So a column whose bare numbers are all that small holds fractions,
 * and in any other column they are percentages.
 */
export function percentReader(column: string[], { largestFraction, ...range }: Percentage) {
  const quantity = { ...range, words: 'percent pct', isSmall: true };
  const isTiny = (text: string) => Math.abs(readQuantity(text, quantity).value ?? 0) <= largestFraction;
  const holdsFractions = column.filter(isBareNumber).every(isTiny);

  return (text: string): Reading<number> => {
    const reading = readQuantity(text, quantity);
    if (!reading.value || !isBareNumber(text) || !isTiny(text)) return reading;
    if (holdsFractions) {
      const warning = 'The column is read as fractions, with 0.05 as 5%. Add % signs if that is wrong';
      return { value: roundTo(reading.value * 100, 4), warning };
    }
    return { ...reading, warning: `${quote(text)} is read as ${reading.value}%. Add a % sign to be sure` };
  };
}

export type Period = { label: string; start: string; end: string };

function months(label: string, year: number, first: number, length: number): Period {
  const index = year * 12 + first - 1;
  return { label, start: `${monthEnd(index).slice(0, 8)}01`, end: monthEnd(index + length - 1) };
}

const YEAR = '(?<year>(?:19|20)\\d\\d|\\d\\d)';
const PART = '(?:(?<kind>[qh]) ?(?<nth>[1-4])|(?<nthFirst>[1-4]) ?(?<kindLast>[qh]))';
const PARTS_OF_A_YEAR = [new RegExp(`^${PART}[-/ ,'’]*${YEAR}$`), new RegExp(`^(?<year>\\d{4})[-/ ]*${PART}$`)];
// 'Nov-26' is how a spreadsheet saves a month. 'Nov 26' could be a day, and is not read.
const MONTHS = [
  /^(?<month>[a-z]+)(?:\.?,? (?=\d{4})|-)(?<year>\d{4}|\d\d)$/,
  /^(?<year>\d{4})[-/](?<month>\d\d?)$/,
  /^(?<month>\d\d?)[-/](?<year>\d{4})$/,
];

function parsePeriod(text: string): Period | null {
  const groupsOf = (patterns: RegExp[]) => patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const fullYear = (year = '') => Number(year.padStart(4, '20'));

  const [, year] = /^((?:19|20)\d\d)(?:\.0+)?$/.exec(text) ?? [];
  if (year) return months(year, Number(year), 1, 12);

  const part = groupsOf(PARTS_OF_A_YEAR);
  if (part) {
    const [kind, nth] = [part.kind ?? part.kindLast ?? '', Number(part.nth ?? part.nthFirst)];
    const length = kind === 'q' ? 3 : 6;
    const label = `${kind.toUpperCase()}${nth} ${fullYear(part.year)}`;
    return nth * length > 12 ? null : months(label, fullYear(part.year), (nth - 1) * length + 1, length);
  }

  const named = groupsOf(MONTHS);
  const month = Number(named?.month) || monthNumber(named?.month ?? '');
  if (month >= 1 && month <= 12) {
    const period = months('', fullYear(named?.year), month, 1);
    return { ...period, label: monthText(period.end) };
  }

  const day = parseDate(text);
  return day ? { label: dateText(day), start: day, end: day } : null;
}

const EARLIEST_PERIOD = '1990';

export function readPeriod(text: string): Reading<Period> {
  const value = parsePeriod(fold(text));
  return value && value.start >= EARLIEST_PERIOD && value.start < '2100'
    ? { value }
    : unreadable(text, 'a period, such as Q3 2026, Nov 2026, 2026 or 2026-11-30');
}
