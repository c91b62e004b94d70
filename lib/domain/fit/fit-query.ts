import type { Filters } from '#lib/domain/listings/filters';
import { pathOf, type Check } from './checks';
import { AMENITY_FACTS, hasAmenity, needsOf } from './needs';
import { isAllowed, isBarred, partialBars, suits, WORK } from './work';

export const asksFit = (filters: Filters) => Boolean(filters.use) || needsOf(filters).length > 0;

/** What drops a space: a stated fact that falls short, or the landlord's bar. */
function notRuledOut(filters: Filters): Check[] {
  const shortfalls = needsOf(filters).flatMap(({ fallsShort }) => fallsShort ?? []);
  return [...shortfalls, ...(filters.use ? [isBarred(filters.use)] : [])].map((not) => ({ not }));
}

function amenitiesByFacts({ amenities = [] }: Filters) {
  const any = amenities.flatMap((slug) => AMENITY_FACTS[slug] ?? []);
  if (any.length === 0) return {};
  return { anyAmenityFact: pathOf({ any }), allAmenities: pathOf({ all: amenities.map(hasAmenity) }) };
}

/** As private.matching_listings reads them. Alerts store the result. */
export function factFilters(filters: Filters): { facts?: string; anyAmenityFact?: string; allAmenities?: string } {
  const all = notRuledOut(filters);
  return { ...(all.length > 0 && { facts: pathOf({ all }) }), ...amenitiesByFacts(filters) };
}

/** Narrows a search that asks about fit to the spaces that are known to. */
export function knownToFit(filters: Filters) {
  const met = [...needsOf(filters).map(({ meets }) => meets), ...(filters.use ? [suits(filters.use)] : [])];
  return { facts: pathOf({ all: [...notRuledOut(filters), ...met] }) };
}

/** As private.fit_order reads it: each level puts first the spaces that pass the most of its checks. Zoning comes last. */
export function fitRanks(filters: Filters): { ranks?: string[][]; zonedFor?: string } {
  if (!asksFit(filters)) return {};
  const { use } = filters;
  const levels = [needsOf(filters).map(({ meets }) => meets)];
  if (use) {
    const helps = WORK[use].needs.flatMap(({ meets, fallsShort: not }): Check[] => (not ? [meets, { not }] : [meets]));
    const unbarred = partialBars(use).map(({ fallsShort: not }) => ({ not }));
    // Counted twice, so that consent with a stated lack never ties with a space that suits.
    levels.push([suits(use), suits(use), isAllowed(use)], [...helps, ...unbarred]);
  }
  return { ranks: levels.filter((level) => level.length > 0).map((level) => level.map(pathOf)), zonedFor: use };
}
