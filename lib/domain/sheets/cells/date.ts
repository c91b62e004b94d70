import { addDays, newYorkDate } from '#lib/domain/calendar';
import { quote, unreadable, type Reading } from './reading';
import { fold } from './text';

const YEARS = { min: 1990, max: 2099 };
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
/** Spreadsheets store a date as the days since this one. */
const SERIAL_EPOCH = '1899-12-30';
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(?:t|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt|e[sd]?t)?(?:[+-]\d\d(?::?\d\d)?)?$/;
const ZONED_TIMESTAMP = /^\d{4}-\d\d-\d\d[t ](?!00:00)\d\d:\d\d[\d:.]*(z|[+-]\d\d(:?\d\d)?)$/;
const NUMERIC = /^(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d\d)$/;

/** 1-12 for a month's name or its first three or more letters, else 0. */
export const monthNumber = (name: string) =>
  name.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(name)) + 1;

function calendarDate(year: string, month: string | number, day: string): string | null {
  const fullYear = Number(year.length === 2 ? `${year.startsWith('9') ? 19 : 20}${year}` : year);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return exists && fullYear >= YEARS.min && fullYear <= YEARS.max ? date.toISOString().slice(0, 10) : null;
}

const datePart = (text: string) => fold(text).replace(WEEKDAY, '').replace(TIME, '').replace(/\.$/, '');

/** YYYY-MM-DD, or null. No part of a date is ever guessed, which is why Date.parse is not used. */
export function parseDate(text: string): string | null {
  const bare = datePart(text);
  if (/^\d{5}(\.\d+)?$/.test(bare)) return parseDate(addDays(SERIAL_EPOCH, Math.floor(Number(bare))));

  const [, year, month, day] =
    /^(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})$/.exec(bare) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(bare) ?? [];
  if (year && month && day) {
    const written = calendarDate(year, month, day);
    // Midnight is how databases write a plain date. Any other instant falls on its day in New York.
    if (!written || !ZONED_TIMESTAMP.test(fold(text))) return written;
    const instant = new Date(fold(text).toUpperCase().replace('T', ' '));
    return Number.isNaN(instant.getTime()) ? null : newYorkDate(instant);
  }

  const [, first, second, last] = NUMERIC.exec(bare) ?? [];
  if (first && second && last) return calendarDate(last, first, second) ?? calendarDate(last, second, first);

  const parts = bare.replace(/(?<=\d)(st|nd|rd|th)\b|\b(of|the)\b/g, '').match(/[a-z]+|\d+/g) ?? [];
  const [a = '', b = '', c = ''] = parts;
  if (parts.length !== 3) return null;
  if (/^\d{4}$/.test(a)) return calendarDate(a, monthNumber(b), c);
  if (!/^(\d\d|\d{4})$/.test(c)) return null;
  return monthNumber(a) ? calendarDate(c, monthNumber(a), b) : calendarDate(c, monthNumber(b), a);
}

/**
 * What a column's dates prove: 31/01/2026 is day first, and 01/31/2026 month first. `doubtful` is for a column that
 * proves nothing, beside one that is day first.
 */
export type DateOrder = 'month' | 'day' | 'both' | 'doubtful';

const SHORT_DATE = /(?<![\d/.-])(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d\d)(?![\d/])/;

export function dateOrderOf(column: string[]): DateOrder | undefined {
  let [isDayFirst, isMonthFirst] = [false, false];
  for (const text of new Set(column)) {
    const [, first = '', second = '', year] = SHORT_DATE.exec(text) ?? [];
    if (!year) continue;
    if (Number(first) > 12) isDayFirst ||= calendarDate(year, second, first) !== null;
    else if (Number(second) > 12) isMonthFirst ||= calendarDate(year, first, second) !== null;
  }
  return isDayFirst ? (isMonthFirst ? 'both' : 'day') : isMonthFirst ? 'month' : undefined;
}

/** A day and month that could be swapped are month first, unless their column shows otherwise. */
export function readDate(text: string, order: DateOrder = 'month'): Reading<string> {
  const value = parseDate(text);
  if (!value) return unreadable(text, 'a date with a day, month and year, such as 2026-03-14');
  const [, first = '', second = '', year] = (order !== 'month' && NUMERIC.exec(datePart(text))) || [];
  const swapped = year && calendarDate(year, second, first);
  if (!swapped || swapped === value) return { value };
  if (order === 'day') return { value: swapped };
  const remedy = 'Write the dates as YYYY-MM-DD';
  return order === 'both'
    ? { value: null, warning: `${quote(text)} could be ${value} or ${swapped}: its column has both orders. ${remedy}` }
    : { value, warning: `${quote(text)} is read month first, as ${value}, but another column is day first. ${remedy}` };
}
