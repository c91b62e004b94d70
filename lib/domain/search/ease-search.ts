import type { Filters } from '#lib/domain/listings/filters';
import { boroughByName } from '#lib/domain/places/boroughs';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { chipsOf, priceLabel, sizeLabel } from './chips';
import { filtersOf } from './search-url';

/** How far a range is stretched: a little, and then a lot. */
const STRETCHES = [1.25, 2];

/** A looser search, and what was eased to get it, as a phrase that follows 'We'. */
export type EasedSearch = { filters: Filters; eased: string };
type Step = (filters: Filters) => { change: Filters; eased: string } | undefined;

const scaled = (value: number | undefined, factor: number) => value && Math.round((value * factor) / 10) * 10;

const widenPrice =
  (stretch: number): Step =>
  ({ minPrice, maxPrice }) => {
    if (!minPrice && !maxPrice) return;
    const change = { minPrice: scaled(minPrice, 1 / stretch), maxPrice: scaled(maxPrice, stretch) };
    return { change, eased: `eased the price to ${priceLabel(change)?.toLowerCase()}` };
  };

const widenSize =
  (stretch: number): Step =>
  ({ minSize, maxSize }) => {
    if (!minSize && !maxSize) return;
    const change = { minSize: scaled(minSize, 1 / stretch), maxSize: scaled(maxSize, stretch) };
    return { change, eased: `eased the size to ${sizeLabel(change)?.toLowerCase()}` };
  };

const widenPlace: Step = ({ neighborhood }) => {
  const borough = boroughByName(neighborhoodBySlug(neighborhood ?? null)?.borough ?? null);
  return (
    borough && {
      change: { neighborhood: undefined, borough: borough.slug },
      eased: `widened the area to all of ${borough.name}`,
    }
  );
};

const WIDENINGS = [...STRETCHES.flatMap((stretch) => [widenPrice(stretch), widenSize(stretch)]), widenPlace];

const onlyThose = (filters: Filters, names: (keyof Filters)[]) =>
  Object.fromEntries(names.map((name) => [name, filters[name]]));

/** What to give up first when one change is not enough. The place and the budget go last. */
const LEAST_IMPORTANT_FIRST: (keyof Filters)[][] = [
  ['q'],
  ['amenities', 'petFriendly'],
  ['availability'],
  ['type'],
  ['minSize', 'maxSize'],
  ['minPrice', 'maxPrice'],
  ['neighborhood', 'borough'],
];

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
  for (const names of LEAST_IMPORTANT_FIRST) {
    const labels = chipsOf(onlyThose(remaining, names)).map(({ label }) => label);
    remaining = filtersOf({ ...remaining, ...onlyThose({}, names) });
    dropped.push(...labels);
    if (labels.length > 0 && dropped.length > 1)
      yield { filters: remaining, eased: `left out ${new Intl.ListFormat('en-US').format(dropped)}` };
  }
}
