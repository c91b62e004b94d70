import { dateText } from '#lib/domain/format';
import { sizeText, titleOf } from '#lib/domain/listings/wording';
import { SIDE_NAMES } from './offer';
import { offerFigures } from './offer-cost';
import type { Offer } from './shapes';
import { TERM_NAMES, TERMS } from './terms';

export type Letter = { title: string; opening: string[]; rows: [label: string, text: string][]; closing: string[] };

const NOT_BINDING =
  'This letter binds nobody. It is not a lease, an option or a promise to make one, and either side may walk away until both have signed a lease.';

/** Its terms are those stored on acceptance. `standing` is what the owner says that the business is. */
export function letterOf(offer: Offer, siteName: string, standing: string): Letter | null {
  const { parties, acceptedOn, terms, space } = offer;
  if (!parties || !acceptedOn) return null;
  const size = space.squareFeet === null ? '' : `, ${sizeText(space.squareFeet)} as listed`;
  return {
    title: `${parties.isSample ? 'Sample letter' : 'Letter'} of intent to lease`,
    opening: [
      `Offer ${offer.number}, made by ${SIDE_NAMES[offer.side]} and accepted on ${dateText(acceptedOn)}.`,
      NOT_BINDING,
    ],
    rows: [
      ['Tenant', terms.tenant],
      ['Landlord', parties.landlord ?? `The owner of the premises, through the leasing desk of ${siteName}`],
      ['Premises', `${[titleOf(parties), parties.borough, 'New York'].filter(Boolean).join(', ')}${size}`],
      ...TERM_NAMES.filter((name) => name !== 'tenant').map((name): [string, string] => [
        TERMS[name].label,
        TERMS[name].text(terms),
      ]),
      ...offerFigures(offer)
        .slice(0, 2)
        .flatMap(({ label, value, note }): [string, string][] =>
          value ? [[label, `${value} (${note.toLowerCase()})`]] : [],
        ),
    ],
    closing: [
      [
        terms.freeMonths > 0 && 'Free months come first and lie inside the term.',
        terms.escalation > 0 && terms.months > 12 && 'The rent rises on each anniversary.',
        'Electricity and taxes are left to the lease.',
      ]
        .filter(Boolean)
        .join(' '),
      `${standing} This letter is not legal advice. Have a lawyer read the lease.`,
    ],
  };
}
