import { sum } from '#lib/domain/statistics';
import type { Assumptions } from './assumptions';
import { leaseTerms } from './lease-terms';
import { LOSS_FACTOR, SQ_FT_PER_PERSON } from './rates';
import { commercialRentTax } from './rent-tax';
import type { TaxZone } from './tax-zone';

/** `rent` is dollars a month, and `squareFeet` is taken as rentable. */
export type PricedSpace = {
  rent: number;
  squareFeet: number | null;
  termMonths: number | null;
  taxZone: TaxZone;
  includesElectricity?: boolean;
};

export const OPEN_PLAN_SQ_FT = (SQ_FT_PER_PERSON.open.low + SQ_FT_PER_PERSON.open.high) / 2;

/** How many people fit in an open plan, on part of a floor. */
export const seatsIn = (rentable: number) =>
  Math.max(1, Math.round((rentable * (1 - LOSS_FACTOR.partFloor)) / OPEN_PLAN_SQ_FT));

/** Free months come first and lie inside the term. The rent rises on each anniversary. The last year may be short. */
function leaseYears(space: PricedSpace, assumptions: Assumptions) {
  const { rent, squareFeet, taxZone } = space;
  const { escalation, incomeMillions, isExempt } = assumptions;
  const term = leaseTerms(space, assumptions);
  const income = incomeMillions === null ? null : incomeMillions * 1_000_000;
  return Array.from({ length: Math.ceil(term.months / 12) }, (_, index) => {
    const months = Math.min(12, term.months - index * 12);
    const share = months / 12;
    const monthlyRent = rent * (1 + escalation / 100) ** index;
    const freeRent = monthlyRent * Math.min(months, Math.max(0, term.freeMonths - index * 12));
    const rentPaid = monthlyRent * months - freeRent;
    const electricity = space.includesElectricity ? 0 : (squareFeet ?? 0) * assumptions.electricity * share;
    // The tax's thresholds are of a whole year's rent.
    const annualRent = rentPaid / share;
    const taxIfInside = isExempt ? 0 : commercialRentTax(annualRent, income) * share;
    const tax = taxZone === 'inside' ? taxIfInside : 0;
    const total = rentPaid + electricity + tax;
    return {
      year: index + 1,
      months,
      monthlyRent,
      freeRent,
      rentPaid,
      annualRent,
      electricity,
      taxIfInside,
      tax,
      total,
    };
  });
}

/** An estimate of a whole lease. What needs the size is null without one, and stays out of the totals. */
export function trueCost(space: PricedSpace, assumptions: Assumptions) {
  const { rent, squareFeet, taxZone } = space;
  const years = leaseYears(space, assumptions);
  const overTerm = (name: keyof (typeof years)[number]) => sum(years.map((year) => year[name]));
  const term = leaseTerms(space, assumptions);
  const { months } = term;

  // An allowance pays for building work. It can cancel the rent, but is never income.
  const offered = (squareFeet ?? 0) * assumptions.allowance;
  const allowance = squareFeet === null ? null : Math.min(offered, overTerm('rentPaid'));
  const netRent = overTerm('rentPaid') - (allowance ?? 0);
  const total = overTerm('total') - (allowance ?? 0);
  const people = assumptions.people ?? (squareFeet === null ? null : seatsIn(squareFeet));
  return {
    term,
    years,
    escalatedRent: overTerm('rentPaid') + overTerm('freeRent'),
    freeRent: overTerm('freeRent'),
    allowance,
    isAllowanceCapped: offered > overTerm('rentPaid'),
    netRent,
    /** Dollars per sq ft a year. */
    netEffectiveRent: squareFeet === null ? null : netRent / squareFeet / (months / 12),
    electricity: squareFeet === null && !space.includesElectricity ? null : overTerm('electricity'),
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
