import { dollars, plural } from '#lib/domain/format';
import type { Assumptions } from './assumptions';
import { monthsIn } from './lease-terms';
import {
  citation,
  ELECTRICITY,
  ESCALATION,
  LOSS_FACTOR,
  RENT_TAX,
  SMALL_BUSINESS_CREDIT,
  SQ_FT_PER_PERSON,
} from './rates';
import { OPEN_PLAN_SQ_FT, type PricedSpace, type TrueCost } from './true-cost';

const minus = (text: string) => text.replace('-', '−');
const money = (value: number, digits: number) =>
  minus(
    value.toLocaleString('en-US', {
      style: 'currency',
      currency: 'USD',
      signDisplay: 'negative',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }),
  );

export const signedDollars = (value: number) => money(value, 0);
export const dollarsAndCents = (value: number) => money(value, 2);
export const percentText = (share: number) => `${Number((share * 100).toFixed(1))}%`;

const ZONE = `Manhattan south of ${RENT_TAX.northernStreet}th Street`;

/** Why the tax is what it is. */
export function taxNote({ taxZone }: PricedSpace, { isExempt, incomeMillions }: Assumptions, cost: TrueCost) {
  if (taxZone === 'outside') return `Not due: it applies only in ${ZONE}.`;
  if (isExempt) return 'Not due: you marked the tenant or the building as exempt.';
  if (cost.years.every(({ annualRent }) => annualRent <= RENT_TAX.startsAt))
    return `Not due: it starts at ${dollars(RENT_TAX.startsAt)} of rent a year, in ${ZONE}.`;
  if (cost.taxIfInside === 0) return 'Not due: at your income, the small-business credit covers it.';
  if (taxZone === 'unknown')
    return `We cannot tell whether this space is in ${ZONE}. If it is, add about ${dollars(cost.taxIfInside)}.`;
  const credit = incomeMillions === null ? ' Enter your firm’s yearly income to apply the small-business credit.' : '';
  return `Up to ${percentText(RENT_TAX.rate)} of the rent, because this space is in ${ZONE}.${credit}`;
}

const lengthText = (months: number) => (months % 12 === 0 ? `${months / 12}-year term` : `${months}-month term`);

/** The assumptions in one sentence, for paper and for files, where the form is not there to read. */
export const assumptionsText = (assumptions: Assumptions) =>
  [
    assumptions.years === null ? 'each space’s own term' : lengthText(monthsIn(assumptions.years)),
    `${assumptions.escalation}% yearly increase`,
    plural(assumptions.freeMonths, 'free month'),
    `${dollarsAndCents(assumptions.allowance)} per sq ft allowance`,
    `electricity at ${dollarsAndCents(assumptions.electricity)} per sq ft a year`,
    `deposit of ${plural(assumptions.depositMonths, 'month')}`,
    assumptions.people === null ? 'as many people as fit' : plural(assumptions.people, 'person', 'people'),
    assumptions.incomeMillions !== null && `business income of $${assumptions.incomeMillions} million`,
    assumptions.isExempt && 'exempt from Commercial Rent Tax',
  ]
    .filter(Boolean)
    .join(', ');

export const COST_SOURCES = [
  `A ${ESCALATION.percent}% yearly increase is common (${citation(ESCALATION)}).`,
  `Flat-rate electricity runs ${dollarsAndCents(ELECTRICITY.low)} to ${dollarsAndCents(ELECTRICITY.high)} per sq ft a year (${citation(ELECTRICITY)}).`,
  `People who fit: ${OPEN_PLAN_SQ_FT} usable sq ft each (${citation(SQ_FT_PER_PERSON)}) after a ${percentText(LOSS_FACTOR.partFloor)} loss factor (${citation(LOSS_FACTOR)}).`,
  `Tax: ${citation(RENT_TAX)}, with the small-business credit of ${SMALL_BUSINESS_CREDIT.source}.`,
  'The term starts from the shortest that the listing offers. The deposit is a starting point, not the landlord’s offer.',
  'Electricity is not added where a listing says that the rent includes it.',
  'Left out: your share of property tax increases, insurance, legal fees, building work, and any heat, water, cleaning or internet that the rent does not include.',
].join(' ');
