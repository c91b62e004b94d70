import { readNumbers, type NumberField } from '#lib/domain/number-fields';
import { monthsIn, TOO_MANY_FREE_MONTHS } from './lease-terms';
import { ELECTRICITY, ESCALATION } from './rates';

/** No concession is assumed. With no term, each space has its own. The deposit is only a starting point, and pages say so. */
export const ASSUMPTION_FIELDS = {
  years: { label: 'Term, years', min: 0.05, max: 50, hasDecimals: true, initial: null },
  escalation: { label: 'Yearly increase, %', min: 0, max: 15, hasDecimals: true, initial: ESCALATION.percent },
  freeMonths: { label: 'Free months', min: 0, max: 24, initial: 0 },
  allowance: { label: 'Allowance, $/sq ft', min: 0, max: 300, hasDecimals: true, initial: 0 },
  electricity: { label: 'Electricity, $/sq ft', min: 0, max: 25, hasDecimals: true, initial: ELECTRICITY.high },
  depositMonths: { label: 'Deposit, months', min: 0, max: 24, initial: 3 },
  people: { label: 'People', min: 1, max: 10_000, initial: null },
  incomeMillions: { label: 'Firm’s income, $M', min: 0, max: 1_000_000, hasDecimals: true, initial: null },
} as const satisfies Record<string, NumberField>;

export function readAssumptions(params: URLSearchParams) {
  const { values, problems } = readNumbers(ASSUMPTION_FIELDS, params);
  if (values.years !== null && values.freeMonths >= monthsIn(values.years)) {
    problems.push(TOO_MANY_FREE_MONTHS);
    values.freeMonths = 0;
  }
  return { assumptions: { ...values, isExempt: params.get('exempt') === '1' }, problems };
}

export type Assumptions = ReturnType<typeof readAssumptions>['assumptions'];

export const DEFAULT_ASSUMPTIONS = readAssumptions(new URLSearchParams()).assumptions;

/** The parameters that differ from the defaults. */
export function assumptionParams({ isExempt, ...numbers }: Assumptions): [string, string][] {
  const changed = Object.entries(numbers).filter(
    ([name, value]) => value !== DEFAULT_ASSUMPTIONS[name as keyof typeof numbers],
  );
  return [...changed, ...(isExempt ? [['exempt', 1]] : [])].map(([name, value]) => [String(name), String(value)]);
}
