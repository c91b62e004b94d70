import { count, plural } from '#lib/domain/format';

export const roundTo = (value: number, decimals: number) => Number(value.toFixed(decimals));
export const inCents = (value: number | null) => (value === null ? null : roundTo(value, 2));

const CENTS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });
const MONTH = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short', year: 'numeric' });
const TENTHS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const money = (value: number) => CENTS.format(value);
export const compact = (value: number) => COMPACT.format(value);
export const percent = (value: number) => `${TENTHS.format(value)}%`;
export const signedPercent = (value: number) => `${value > 0 ? '+' : ''}${percent(value)}`;
export const days = (value: number) => plural(Math.round(value), 'day');
export const area = (value: number) => `${Math.abs(value) < 10_000 ? count(value) : compact(value)} sq ft`;

/** Formats a figure that may be unknown. */
export const known = (value: number | null | undefined, format: (value: number) => string) =>
  value === null || value === undefined ? null : format(value);

export const monthText = (date: string) => MONTH.format(new Date(date));
export const quarterText = (date: string) => `Q${Math.ceil(Number(date.slice(5, 7)) / 3)} ${date.slice(0, 4)}`;

/** Months since the year 0, for counting the months between two dates. */
export const monthIndex = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
export const monthEnd = (index: number) =>
  new Date(Date.UTC(2000, index - 2000 * 12 + 1, 0)).toISOString().slice(0, 10);

/** 'rose 3.5%', 'fell 1.0%' or 'did not change'. */
export function changeText(from: number, to: number) {
  if (from === 0 && to > 0) return 'rose from none';
  const change = from === to ? 0 : roundTo((to / from - 1) * 100, 1);
  return change === 0 ? 'did not change' : `${change > 0 ? 'rose' : 'fell'} ${percent(Math.abs(change))}`;
}
