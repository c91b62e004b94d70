import { FILTERS, paramsOf, paramsWithRole, type Filters } from '#lib/domain/listings/filters';
import { boroughInSentence, BOROUGHS } from '#lib/domain/places/boroughs';
import { searchArea } from '#lib/domain/places/search-areas';
import { chipsOf, cleared, IN_CHIP_ORDER } from './chips';
import { filtersOf } from './search-url';

/** How far a range is stretched: a little, and then a lot. */
const STRETCHES = [1.25, 2];

/** A looser search, and what was eased to get it, as a phrase that follows 'We'. */
export type EasedSearch = { filters: Filters; eased: string };
type Step = (filters: Filters) => { change: Filters; eased: string } | undefined;

const AND = new Intl.ListFormat('en-US');
const areasIn = ({ neighborhood = [] }: Filters) => neighborhood.flatMap((slug) => searchArea(slug) ?? []);

const widenToPages: Step = (filters) => {
  const areas = areasIn(filters);
  if (areas.every(({ slug, page }) => !page || page === slug)) return undefined;
  const neighborhood = [...new Set(areas.map(({ slug, page }) => page ?? slug))];
  const names = areasIn({ neighborhood }).map(({ name }) => name);
  return { change: { neighborhood }, eased: `widened the area to ${AND.format(names)}` };
};

const widenToBoroughs: Step = (filters) => {
  const boroughs = BOROUGHS.filter(({ name }) => areasIn(filters).some(({ borough }) => borough === name));
  if (boroughs.length === 0) return undefined;
  return {
    change: { neighborhood: undefined, borough: boroughs.map(({ slug }) => slug) },
    eased: `widened the area to all of ${AND.format(boroughs.map(({ name }) => boroughInSentence(name)))}`,
  };
};

const stretchedBy = (stretch: number) =>
  FILTERS.map(
    ({ widen }): Step =>
      (filters) =>
        widen?.(filters, stretch),
  );

const WIDENINGS = [...STRETCHES.flatMap(stretchedBy), widenToPages, widenToBoroughs];

/** What to give up first when one change is not enough. Filters that matter alike go together. */
const LEAST_IMPORTANT_FIRST = [...new Set(FILTERS.map(({ importance }) => importance))]
  .sort((a, b) => a - b)
  .map((level) => IN_CHIP_ORDER.filter(({ importance }) => importance === level));

/** Looser and looser searches to try when one finds nothing: one limit widened, one dropped, then several. */
export function* easedSearches(filters: Filters): Generator<EasedSearch> {
  for (const widen of WIDENINGS) {
    const step = widen(filters);
    if (step) yield { filters: filtersOf({ ...filters, ...step.change }), eased: step.eased };
  }
  // Leaving out one of several places would only narrow the search.
  const limits = IN_CHIP_ORDER.filter(({ role }) => role !== 'place');
  for (const { label, without } of chipsOf(filters, limits).reverse())
    yield { filters: filtersOf(without), eased: `left out ${label}` };
  const places = chipsOf(
    filters,
    IN_CHIP_ORDER.filter(({ role }) => role === 'place'),
  ).map(({ label }) => label);
  if (places.length > 0)
    yield {
      filters: filtersOf({ ...filters, ...cleared(paramsWithRole('place')) }),
      eased: `left out ${AND.format(places)}`,
    };

  let remaining = filters;
  const dropped: string[] = [];
  for (const group of LEAST_IMPORTANT_FIRST) {
    const labels = chipsOf(remaining, group).map(({ label }) => label);
    remaining = filtersOf({ ...remaining, ...cleared(group.flatMap(paramsOf)) });
    dropped.push(...labels);
    if (labels.length > 0 && dropped.length > 1) yield { filters: remaining, eased: `left out ${AND.format(dropped)}` };
  }
}
