import { count } from '#lib/domain/format';
import { known, money } from '#lib/domain/market/formats';
import { monthlyFigures } from '#lib/domain/market/history';
import { fromListings, listingsNote } from '#lib/domain/market/provenance';
import { SourcedStats } from './section';
import type { TrendProps } from './trend-figures';

/** The last point of the trends, which there is even when the history is a day old. */
export function TodayStats({ site, history }: TrendProps) {
  const {
    supply = 0,
    medianRate,
    sampleSize = 0,
    medianDays,
    daysSampleSize = 0,
  } = monthlyFigures(history).at(-1) ?? {};
  return (
    <SourcedStats
      source={fromListings(site, supply)}
      stats={[
        {
          label: 'Asking rent',
          value: known(medianRate, money),
          note: `Median per sq ft. ${listingsNote(sampleSize, 'a rent and a size')}`,
        },
        { label: 'Spaces listed', value: count(supply), note: 'Available, coming soon or pending' },
        {
          label: 'Days listed',
          value: known(medianDays, count),
          note: `Median. ${listingsNote(daysSampleSize, 'a date')}`,
        },
      ]}
    />
  );
}
