import { LINE_NAMES, LINES } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { monthText } from '#lib/domain/market/formats';
import { sum } from '#lib/domain/statistics';
import type { LedgerByMonth } from './shapes';

type Sums = LedgerByMonth['sums'];

export const INCOME_PATH = '/admin/income';
const RECENT_MONTHS = 12;

/** A deposit is its payer's money. */
export const INCOME_LINES = LINE_NAMES.filter((line) => line !== 'deposit');

const earned = (sums: Sums) => sums.filter(({ line }) => line !== 'deposit');
const netOf = ({ paid, refunded, disputed }: Sums[number]) => paid - refunded - disputed;

/** Every month from the first with income to this one. */
function monthsSoFar(sums: Sums, today: string) {
  const first = earned(sums)[0]?.month;
  if (!first) return [];
  const months = [];
  for (const day = new Date(first); day <= new Date(today); day.setUTCMonth(day.getUTCMonth() + 1))
    months.push(day.toISOString().slice(0, 7));
  return months;
}

/** Newest first. */
export const yearsOf = (sums: Sums, today: string) =>
  [...new Set(monthsSoFar(sums, today).map((month) => month.slice(0, 4)))].reverse();

/** `parts` are cents, in the order of INCOME_LINES. */
export type IncomeMonth = { month: string; label: string; parts: number[] };

/** Those of a year, or else the latest. */
export function incomeByMonth(sums: Sums, today: string, year?: string): IncomeMonth[] {
  const all = monthsSoFar(sums, today);
  return (year ? all.filter((month) => month.startsWith(year)) : all.slice(-RECENT_MONTHS)).map((month) => ({
    month,
    label: monthText(month) + (today.startsWith(month) ? ' so far' : ''),
    parts: INCOME_LINES.map((line) => sum(sums.filter((one) => one.month === month && one.line === line).map(netOf))),
  }));
}

/** The chart's title: the total, and the best month where one stands out. */
export function incomeFinding(months: IncomeMonth[]) {
  const totals = months.map(({ parts }) => sum(parts));
  const total = `${money(sum(totals))} of income`;
  if (months.length === 1) return `${total} in ${months[0]?.label}`;
  const most = Math.max(...totals);
  const [best, tied] = months.filter((_, index) => totals[index] === most);
  return `${total} in ${months.length} months${best && !tied && most > 0 ? `, the most in ${monthText(best.month)}` : ''}`;
}

/** For an accountant: every month and line that had any money, in dollars. */
export const incomeRows = (sums: Sums) => [
  ['Month', 'Line', 'Paid', 'Refunded or owed back', 'Taken back by banks', 'Income'],
  ...earned(sums).map((one) => [
    one.month,
    LINES[one.line],
    ...[one.paid, one.refunded, one.disputed, netOf(one)].map((cents) => cents / 100),
  ]),
];
