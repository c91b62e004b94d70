import { count } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import type { Fit } from '#lib/domain/listings/listing';
import type { UseSlug } from '#lib/domain/uses/uses';
import type { Verdict } from '#lib/domain/zoning/verdicts';
import { passes, type Stating } from './checks';
import { needsOf, type Need } from './needs';
import { isAllowed, partialBars, WORK } from './work';

const ZONING: Record<Verdict, string | undefined> = {
  allowed: 'Zoning allows it',
  conditions: 'Zoning allows it with conditions',
  'not-allowed': 'Not zoned for it',
  unknown: undefined,
};

/** A lot's verdict, with its record's year where that is old. */
export type Zoning = { verdict: Verdict; oldYear: number | null };

function zoningText({ verdict, oldYear }: Zoning) {
  const text = ZONING[verdict];
  return text && oldYear ? `${text}, by a ${oldYear} record` : text;
}

function consent(use: UseSlug, { type }: Stating): Need {
  const { noun } = WORK[use];
  const topic = `whether the landlord allows ${noun}`;
  return use === 'office' && type === 'office'
    ? { topic, meets: { type }, met: () => 'Listed as an office' }
    : { topic, meets: isAllowed(use), met: () => `Landlord allows ${noun}` };
}

/** What a listing that a search found does and does not say about what was asked. */
export function fitOf(filters: Filters, listing: Stating, zoning?: Zoning): Fit {
  const { use } = filters;
  const asked = [...(use ? [consent(use, listing)] : []), ...needsOf(filters)];
  const helpful = use ? WORK[use].needs : [];
  const isMet = ({ meets }: Need) => passes(listing, meets);
  const unstated = asked.filter((need) => !isMet(need)).map(({ topic }) => topic);
  const lacks = [...(use ? partialBars(use) : []), ...helpful]
    .filter(({ fallsShort }) => fallsShort && passes(listing, fallsShort))
    .map(({ lack }) => lack);
  return {
    meets: [...new Set([...asked, ...helpful].filter(isMet).map(({ met }) => met(listing.facts)))],
    notes: [
      unstated.length > 0 && `Not stated: ${unstated.join(', ')}`,
      ...lacks,
      zoning && zoningText(zoning),
    ].flatMap((note) => note || []),
  };
}

/** The notes alone, for a line of a mail or a message. It is empty when the listing states all that was asked. */
export const caveatsOf = (filters: Filters, listing: Stating) => fitOf(filters, listing).notes.join('. ');

/** Tells how many of a search's spaces are known to fit, so that their total is not taken for that. */
export function knownText(filters: Filters, { known, total }: { known?: number; total: number }): string[] {
  if (known === undefined || known >= total) return [];
  const { use } = filters;
  const what = use && needsOf(filters).length === 0 ? `suit ${WORK[use].noun}` : 'have all that you asked for';
  if (known > 0)
    return [
      `${count(known)} of the ${count(total)} ${known === 1 ? 'is' : 'are'} known to ${what}. Ask about the rest.`,
    ];
  return [
    total === 1 ? `It is not known to ${what}, so ask.` : `None of the ${count(total)} is known to ${what}, so ask.`,
  ];
}
