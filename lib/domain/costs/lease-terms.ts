import { plural } from '#lib/domain/format';
import type { FieldProblem } from '#lib/domain/number-fields';

/** Where a listing states no term. A studio is let by the year, and an office for longer. */
const USUAL_TERM = { studioMonths: 12, officeMonths: 60, studioUnderSquareFeet: 1000 };

/** `termMonths` is the shortest lease that the listing offers. */
type Offer = { termMonths: number | null; squareFeet: number | null };

export const startingMonths = ({ termMonths, squareFeet }: Offer) =>
  termMonths ??
  ((squareFeet ?? 0) < USUAL_TERM.studioUnderSquareFeet ? USUAL_TERM.studioMonths : USUAL_TERM.officeMonths);

/** '6 months', '2 years' or '2 years 6 months'. */
export const termText = (months: number) =>
  [months >= 12 && plural(Math.floor(months / 12), 'year'), months % 12 > 0 && plural(months % 12, 'month')]
    .filter(Boolean)
    .join(' ');

export const monthsIn = (years: number) => Math.round(years * 12);

export const TOO_MANY_FREE_MONTHS: FieldProblem = {
  field: 'freeMonths',
  message: '“Free months” must be fewer than the term. 0 is used instead.',
};

/** The lease that is priced: the visitor's term, or else the space's own. */
export function leaseTerms(offer: Offer, { years, freeMonths }: { years: number | null; freeMonths: number }) {
  const months = years === null ? startingMonths(offer) : monthsIn(years);
  const basis = years !== null ? 'chosen' : offer.termMonths === null ? 'assumed' : 'listed';
  const dropsFreeMonths = freeMonths >= months;
  return { months, basis, freeMonths: dropsFreeMonths ? 0 : freeMonths, dropsFreeMonths } as const;
}

export const TERM_BASES = { chosen: 'Your choice', listed: 'As listed', assumed: 'Assumed: none is listed' };
