import { BarChart } from '#components/charts/bar-chart';
import { Figure } from '#components/charts/figure';
import { Notice } from '#components/ui/notice';
import { similarSizes, type Budgets } from '#lib/domain/calculator/matches';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { count, dollars, plural } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import { rateText, sizeText } from '#lib/domain/listings/wording';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { inCents } from '#lib/domain/market/formats';
import { fromListings } from '#lib/domain/market/provenance';
import { searchUrl } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { sum } from '#lib/domain/statistics';

type Props = Budgets & { site: Site; rentable: number; filters: Filters };

export function BudgetFigure({ site, budgets, unpriced, rentable, filters: { borough, ...filters } }: Props) {
  const ofSimilarSize = budgets.filter(({ isOfSimilarSize }) => isOfSimilarSize);
  const headline = ofSimilarSize.length > 1 ? ofSimilarSize : budgets;
  const [cheapest, dearest] = [headline[0], headline.at(-1)];
  if (!cheapest || !dearest) {
    return (
      <Notice icon="info" title="No budget to show yet">
        A neighborhood’s budget needs {MIN_SAMPLE_SIZE} listings with a rent and a size, and none{' '}
        {borough && 'in this borough'} has that many.
      </Notice>
    );
  }
  const isAffordable = (monthlyRent: number) => filters.maxPrice !== undefined && monthlyRent <= filters.maxPrice;
  const range = `${dollars(cheapest.monthlyRent)} a month in ${cheapest.name}`;
  const affordable = budgets.filter(({ monthlyRent }) => isAffordable(monthlyRent)).length;
  const notes = [
    ofSimilarSize.length < budgets.length &&
      `* Fewer than ${MIN_SAMPLE_SIZE} listings of that size, so the median is of all sizes, and may be well off.`,
    unpriced.length > 0 && `Fewer than ${MIN_SAMPLE_SIZE} priced listings, so no figure: ${unpriced.join(', ')}.`,
  ];
  return (
    <Figure
      title={
        cheapest === dearest ? `About ${range}` : `From ${range} to ${dollars(dearest.monthlyRent)} in ${dearest.name}`
      }
      units={`Estimated monthly rent for ${sizeText(rentable)} at the median asking rate of listings of ${similarSizes(rentable).map(count).join(' to ')} sq ft, before electricity and tax.${
        filters.maxPrice
          ? ` Within ${dollars(filters.maxPrice)}: ${affordable > 0 ? `the first ${affordable}` : 'none'}.`
          : ''
      }`}
      source={fromListings(site, sum(budgets.map(({ sampleSize }) => sampleSize)))}
      note={notes.filter(Boolean).join(' ')}
      file="budget-by-neighborhood"
      table={{
        columns: [
          { heading: 'Neighborhood' },
          { heading: 'Monthly rent', format: dollars },
          { heading: 'Median $/sq ft/yr', format: dollarsAndCents },
          { heading: 'Listings', format: count },
          { heading: 'Sizes' },
        ],
        rows: budgets.map((place) => [
          place.name,
          place.monthlyRent,
          inCents(place.medianRate),
          place.sampleSize,
          place.isOfSimilarSize ? 'Similar' : 'All',
        ]),
        links: budgets.map(({ slug }) => searchUrl({ ...filters, neighborhood: [slug] })),
      }}
    >
      <BarChart
        name="Monthly rent by neighborhood"
        format={dollars}
        bars={budgets.map(({ name, monthlyRent, medianRate, sampleSize, isOfSimilarSize }) => ({
          label: isOfSimilarSize ? name : `${name}*`,
          value: monthlyRent,
          note: `${rateText(medianRate)}, from ${plural(sampleSize, 'listing')}`,
          isHighlighted: isAffordable(monthlyRent),
        }))}
      />
    </Figure>
  );
}
