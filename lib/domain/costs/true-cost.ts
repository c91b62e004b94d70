import { sum } from '#lib/domain/statistics';
import type { Assumptions } from './assumptions';
import { LOSS_FACTOR, SQ_FT_PER_PERSON } from './rates';
import { commercialRentTax } from './rent-tax';
import type { TaxZone } from './tax-zone';

/** `rent` is dollars a month, and `squareFeet` is taken as rentable. */
export type PricedSpace = { rent: number; squareFeet: number | null; taxZone: TaxZone };

export const OPEN_PLAN_SQ_FT = (SQ_FT_PER_PERSON.open.low + SQ_FT_PER_PERSON.open.high) / 2;

/** How many people fit in an open plan, on part of a floor. */
export const seatsIn = (rentable: number) =>
  Math.max(1, Math.round((rentable * (1 - LOSS_FACTOR.partFloor)) / OPEN_PLAN_SQ_FT));

/** Free months come first and lie inside the term. The rent rises on each anniversary. */
function leaseYears({ rent, squareFeet, taxZone }: PricedSpace, assumptions: Assumptions) {
  const { years, escalation, freeMonths, incomeMillions, isExempt } = assumptions;
  const income = incomeMillions === null ? null : incomeMillions * 1_000_000;
  return Array.from({ length: years }, (_, index) => {
    const monthlyRent = rent * (1 + escalation / 100) ** index;
    const freeRent = monthlyRent * Math.min(12, Math.max(0, freeMonths - index * 12));
    const rentPaid = monthlyRent * 12 - freeRent;
    const electricity = (squareFeet ?? 0) * assumptions.electricity;
    const taxIfInside = isExempt ? 0 : commercialRentTax(rentPaid, income);
    const tax = taxZone === 'inside' ? taxIfInside : 0;
    return { year: index + 1, freeRent, rentPaid, electricity, taxIfInside, tax, total: rentPaid + electricity + tax };
  });
}

/** An estimate of a whole lease. What needs the size is null without one, and stays out of the totals. */
export function trueCost(space: PricedSpace, assumptions: Assumptions) {
  const { rent, squareFeet, taxZone } = space;
  const years = leaseYears(space, assumptions);
  const overTerm = (name: keyof (typeof years)[number]) => sum(years.map((year) => year[name]));
  const months = assumptions.years * 12;

  const allowance = squareFeet === null ? null : squareFeet * assumptions.allowance;
  const netRent = overTerm('rentPaid') - (allowance ?? 0);
  const total = overTerm('total') - (allowance ?? 0);
  const people = assumptions.people ?? (squareFeet === null ? null : seatsIn(squareFeet));
  return {
    years,
    escalatedRent: overTerm('rentPaid') + overTerm('freeRent'),
    freeRent: overTerm('freeRent'),
    allowance,
    netRent,
    /** Dollars per sq ft a year. */
    netEffectiveRent: squareFeet === null ? null : netRent / squareFeet / assumptions.years,
    electricity: squareFeet === null ? null : overTerm('electricity'),
    /** Null when it would be owed inside the zone, and the zone is not known. */
    tax: taxZone === 'unknown' && overTerm('taxIfInside') > 0 ? null : overTerm('tax'),
    taxIfInside: overTerm('taxIfInside'),
    total,
    monthlyAverage: total / months,
    cashToMoveIn: rent * (1 + assumptions.depositMonths),
    people,
    monthlyPerPerson: people === null ? null : total / months / people,
  };
}

export type TrueCost = ReturnType<typeof trueCost>;
