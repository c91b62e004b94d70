import { DEFAULT_ASSUMPTIONS } from '#lib/domain/costs/assumptions';
import { trueCost } from '#lib/domain/costs/true-cost';
import { dollarsAndCents, signedDollars } from '#lib/domain/costs/wording';
import type { Offer } from './shapes';

export type Priced = Pick<Offer, 'terms' | 'space'>;

/** Electricity and tax are true cost's estimates. The rest is as offered. */
export function offerCost({ terms, space }: Priced) {
  const { rent, months, freeMonths, escalation, depositMonths, allowance } = terms;
  return trueCost(
    { ...space, rent, termMonths: months },
    { ...DEFAULT_ASSUMPTIONS, freeMonths, escalation, depositMonths, allowance },
  );
}

/** The 31st becomes a shorter month's last day. */
function monthsAfter(day: string, months: number) {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 + months, date);
  return new Date(Math.min(sameDate, Date.UTC(year, month + months, 0))).toISOString().slice(0, 10);
}

/** What is paid in each month. The rent that was paid at signing is set against the first month that has any. */
export function cashFlow(offer: Priced) {
  const { start, freeMonths, rent: firstRent } = offer.terms;
  return offerCost(offer).years.flatMap((year) =>
    Array.from({ length: year.months }, (_, place) => {
      const index = (year.year - 1) * 12 + place;
      const rent = index < freeMonths ? 0 : year.monthlyRent;
      const extras = (year.electricity + year.tax) / year.months;
      const prepaid = index === freeMonths ? firstRent : 0;
      return { from: monthsAfter(start, index), rent, extras, prepaid, due: rent + extras - prepaid };
    }),
  );
}

export const startingRate = ({ terms, space }: Priced) =>
  space.squareFeet === null ? null : (terms.rent * 12) / space.squareFeet;

export function offerFigures(offer: Priced) {
  const { cashToMoveIn, netEffectiveRent, netRent, monthlyAverage, tax, electricity } = offerCost(offer);
  const extras = [Boolean(electricity) && 'electricity', Boolean(tax) && 'rent tax'].filter(Boolean).join(' and ');
  return [
    { label: 'Cash due at signing', value: signedDollars(cashToMoveIn), note: 'The first month and the deposit' },
    {
      label: 'Net effective rent',
      value: netEffectiveRent === null ? null : dollarsAndCents(netEffectiveRent),
      note: 'Per sq ft a year',
    },
    { label: 'Rent over the term', value: signedDollars(netRent), note: 'Less free months and allowance' },
    {
      label: 'Average cost a month',
      value: signedDollars(monthlyAverage),
      note: extras
        ? `With estimated ${extras}`
        : electricity === null
          ? 'Without electricity'
          : 'Electricity is listed as included',
    },
  ];
}
