import { addDays } from '#lib/domain/calendar';
import { DEFAULT_ASSUMPTIONS } from '#lib/domain/costs/assumptions';
import { startingMonths, termText } from '#lib/domain/costs/lease-terms';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { dateText, dollars, plural } from '#lib/domain/format';
import type { Listing } from '#lib/domain/listings/listing';
import { termMonthsOf } from '#lib/domain/listings/term-months';
import type { Terms } from './shapes';

export const GUARANTIES = {
  none: 'None',
  'good-guy': 'Good-guy guaranty',
  personal: 'Full personal guaranty',
  corporate: 'Guaranty by a parent company',
};

export const MONTH_TO_MONTH = 1;

export const lengthText = (months: number) => (months === MONTH_TO_MONTH ? 'Month to month' : termText(months));

type Term = { label: string; field?: string; explained: string; text(terms: Terms): string };

/** The form, each version, the comparison and the letter list the terms in this order. `field` is the form's label. */
export const TERMS = {
  rent: {
    label: 'Rent',
    field: 'Rent a month, $',
    explained: 'For each month of the first year. Electricity is usually extra.',
    text: ({ rent }) => `${dollars(rent)} a month`,
  },
  start: {
    label: 'Start',
    explained: 'The day that the lease begins, and with it any free months.',
    text: ({ start }) => dateText(start),
  },
  months: {
    label: 'Term',
    field: 'Term, months',
    explained: '1 is month to month, 12 is a year and 60 is five.',
    text: ({ months }) => lengthText(months),
  },
  freeMonths: {
    label: 'Free months',
    explained: 'Months without rent. They come first, and count toward the term.',
    text: ({ freeMonths }) => (freeMonths ? plural(freeMonths, 'month') : 'None'),
  },
  escalation: {
    label: 'Escalation',
    field: 'Escalation, % a year',
    explained: 'The rent rises by this on each anniversary. 3% is common.',
    text: ({ escalation }) => (escalation ? `${escalation}% a year` : 'None'),
  },
  depositMonths: {
    label: 'Deposit',
    field: 'Deposit, months',
    explained: 'Months of rent that the landlord holds as security until the lease ends.',
    text: ({ depositMonths, rent }) =>
      depositMonths ? `${plural(depositMonths, 'month')} (${dollars(depositMonths * rent)})` : 'None',
  },
  allowance: {
    label: 'Allowance',
    field: 'Allowance, $/sq ft',
    explained: 'What the landlord pays, once, toward the tenant’s own building work.',
    text: ({ allowance }) => (allowance ? `${dollarsAndCents(allowance)} per sq ft` : 'None'),
  },
  guaranty: {
    label: 'Guaranty',
    explained:
      'Who pays if the tenant does not. A good guy’s liability ends once the space is properly handed back; the company’s does not.',
    text: ({ guaranty }) => GUARANTIES[guaranty],
  },
  work: {
    label: 'Work by the landlord',
    explained: 'What is done before the start at the landlord’s cost, such as paint or a sink.',
    text: ({ work }) => work || 'None: the space as it is',
  },
  conditions: {
    label: 'Conditions',
    explained: 'Anything else that the deal depends on, such as a right to sublet or to renew.',
    text: ({ conditions }) => conditions || 'None',
  },
  tenant: {
    label: 'Name on the lease',
    explained: 'The company or person who would sign.',
    text: ({ tenant }) => tenant,
  },
} satisfies Record<keyof Terms, Term>;

export const TERM_NAMES = Object.keys(TERMS) as (keyof Terms)[];

export const changedTerms = (before: Terms, after: Terms) => TERM_NAMES.filter((name) => before[name] !== after[name]);

export const termsSummary = ({ rent, months, start }: Terms) =>
  `${dollars(rent)} a month, ${lengthText(months).toLowerCase()}, from ${dateText(start)}`;

/** A listing with no price leaves the rent to be typed. */
export type DraftTerms = Omit<Terms, 'rent'> & { rent: number | null };

type Asked = Pick<Listing, 'rent' | 'squareFeet' | 'leaseTerm' | 'availableDate'>;

/** What the listing asks. Where it is silent, true cost's starting points, and the first of a month a week or more away. */
export function askingTerms(listing: Asked, tenant: string, today: string): DraftTerms {
  const months = startingMonths({ termMonths: termMonthsOf(listing.leaseTerm), squareFeet: listing.squareFeet });
  const nextFirst = `${addDays(`${addDays(today, 6).slice(0, 8)}01`, 31).slice(0, 8)}01`;
  return {
    rent: listing.rent,
    start: listing.availableDate && listing.availableDate > nextFirst ? listing.availableDate : nextFirst,
    months,
    freeMonths: 0,
    escalation: months > 12 ? DEFAULT_ASSUMPTIONS.escalation : 0,
    depositMonths: months === MONTH_TO_MONTH ? 1 : DEFAULT_ASSUMPTIONS.depositMonths,
    allowance: 0,
    guaranty: 'none',
    work: '',
    conditions: '',
    tenant,
  };
}
