import { FILTERS, paramsOf, type Filters } from '#lib/domain/listings/filters';
import { boroughByName } from '#lib/domain/places/boroughs';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { chipsOf, cleared, IN_CHIP_ORDER } from './chips';
import { filtersOf } from './search-url';

/** How far a range is stretched: a little, and then a lot. */
const STRETCHES = [1.25, 2];

/** A looser search, and what was eased to get it, as a phrase that follows 'We'. */
export type EasedSearch = { filters: Filters; eased: string };
type Step = (filters: Filters) => { change: Filters; eased: string } | undefined;

const widenPlace: Step = ({ neighborhood }) => {
  const borough = boroughByName(neighborhoodBySlug(neighborhood ?? null)?.borough ?? null);
  return (
    borough && {
      change: { neighborhood: undefined, borough: borough.slug },
      eased: `widened the area to all of ${borough.name}`,
    }
  );
};

const stretchedBy = (stretch: number) =>
  FILTERS.map(
    ({ widen }): Step =>
      (filters) =>
        widen?.(filters, stretch),
  );

const WIDENINGS = [...STRETCHES.flatMap(stretchedBy), widenPlace];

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
  for (const { label, without } of chipsOf(filters).reverse())
    yield { filters: filtersOf(without), eased: `left out ${label}` };

  let remaining = filters;
  const dropped: string[] = [];
  for (const group of LEAST_IMPORTANT_FIRST) {
    const labels = chipsOf(remaining, group).map(({ label }) => label);
    remaining = filtersOf({ ...remaining, ...cleared(group.flatMap(paramsOf)) });
    dropped.push(...labels);
    if (labels.length > 0 && dropped.length > 1)
      yield { filters: remaining, eased: `left out ${new Intl.ListFormat('en-US').format(dropped)}` };
  }
}
