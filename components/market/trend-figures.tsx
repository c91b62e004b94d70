import { count } from '#lib/domain/format';
import { SPACE_TYPES } from '#lib/domain/listings/space';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { days, money, monthEnd, monthIndex, monthText } from '#lib/domain/market/formats';
import {
  monthlyFigures,
  shownRate,
  strongestTrend,
  timelineLabels,
  timelineOf,
  yearChange,
} from '#lib/domain/market/history';
import { fromLeases, fromListings } from '#lib/domain/market/provenance';
import { TYPE_PLURALS, type Selection } from '#lib/domain/market/selection';
import type { MarketHistory } from '#lib/domain/market/shapes';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import type { Site } from '#lib/domain/site/site';
import { ASKING_UNITS } from './listing-figures';
import { courseText, LineFigure, type Frame } from './plain-figures';
import { Lacking } from './section';

export type TrendProps = { site: Site; history: MarketHistory; selection: Selection; as?: Frame['as'] };

const THIN_SAMPLE = 20;

const TRENDS = {
  rent: {
    subject: 'Asking rent',
    units: ASKING_UNITS,
    value: 'medianRate',
    size: 'sampleSize',
    format: money,
    note: 'The median also moves when the mix of spaces on the market does.',
    needs: `${MIN_SAMPLE_SIZE} priced listings`,
  },
  supply: {
    subject: 'Supply',
    units: 'Spaces that are available, coming soon or pending',
    value: 'supply',
    size: 'supply',
    format: count,
    note: 'It counts the spaces listed here, not all those in the city.',
    needs: 'listings',
  },
  days: {
    subject: 'Time on market',
    units: 'Median days since listing, of the spaces still on the market',
    value: 'medianDays',
    size: 'daysSampleSize',
    format: count,
    note: 'A space with no listing date is left out.',
    needs: `${MIN_SAMPLE_SIZE} listings with a listing date`,
  },
} as const;

export function Trend({ site, history, selection, as, of }: TrendProps & { of: keyof typeof TRENDS }) {
  const { subject, units, value, size, format, note, needs } = TRENDS[of];
  const months = monthlyFigures(history);
  const labels = history.days.map(monthText);
  const values = months.map((month) => month[value]);
  const counts = months.map((month) => month[size]);
  const course = courseText({ labels, values, format: of === 'days' ? days : format });
  const isThin = (counts.at(-1) ?? 0) < THIN_SAMPLE;
  if (!course) {
    return (
      <Lacking title={`${subject}: no trend yet`}>
        It takes two months with {needs} {selection.phrase}. This site keeps their history from the day they are first
        listed.
      </Lacking>
    );
  }
  return (
    <LineFigure
      title={`${subject} ${selection.phrase} ${course}`}
      note={`At the end of each month, and today. ${note}${isThin ? ' With so few listings, one or two can swing it.' : ''}`}
      source={fromListings(site, counts.at(-1) ?? 0)}
      file={`${of}-by-month`}
      series={[{ name: subject, values, counts: of === 'supply' ? undefined : counts }]}
      startsAtZero={of !== 'rent'}
      {...{ units, labels, format, as }}
    />
  );
}

const PARTS = {
  borough: BOROUGHS.map(({ name }) => ({ part: name, name })),
  type: SPACE_TYPES.map((type) => ({ part: type, name: TYPE_PLURALS[type] })),
};

/** Nothing, unless two boroughs or types each have a trend. */
export function RentsCompared({ site, history, by }: TrendProps & { by: keyof typeof PARTS }) {
  const labels = history.days.map(monthText);
  const series = PARTS[by].flatMap(({ part, name }) => {
    const months = monthlyFigures(history, part);
    const values = months.map((month) => month.medianRate);
    return yearChange(values) ? { name, values, counts: months.map((month) => month.sampleSize) } : [];
  });
  if (series.length < 2) return null;
  const leader = strongestTrend(series);
  return (
    <LineFigure
      title={
        leader
          ? `${leader.name} had the strongest trend: rent ${courseText({ labels, values: leader.values, format: money })}`
          : `Rents by ${by} share too few months to rank their trends`
      }
      units={`${ASKING_UNITS}, by ${by}`}
      source={fromListings(
        site,
        series.reduce((sum, { counts }) => sum + (counts.at(-1) ?? 0), 0),
      )}
      file={`rent-by-${by}`}
      format={money}
      {...{ labels, series }}
    />
  );
}

export function SignedTrend({ site, history: { quarters }, selection }: TrendProps) {
  const byQuarter = (read: (quarter: (typeof quarters)[number]) => number | null) =>
    timelineOf(
      quarters.map((quarter) => ({ date: monthEnd(monthIndex(quarter.start) + 2), value: read(quarter) })),
      3,
    );
  const timeline = byQuarter(shownRate);
  const labels = timelineLabels(timeline);
  const course = courseText({ ...timeline, labels, format: money });
  if (!course) {
    return (
      <Lacking title="Signed rent: no trend yet">
        It takes two quarters with {MIN_SAMPLE_SIZE} reported leases {selection.phrase}.
      </Lacking>
    );
  }
  const counts = byQuarter((quarter) => quarter.sampleSize).values.map((size) => size ?? 0);
  return (
    <LineFigure
      title={`Signed rent ${selection.phrase} ${course}`}
      units="Median starting rent of leases signed in each quarter, dollars per sq ft a year"
      note="Before free months and allowances. These are other spaces than those on the market, so the gap to asking rents is not a discount."
      source={fromLeases(site, quarters)}
      today={site.today}
      file="signed-rent-by-quarter"
      series={[{ name: 'Signed rent', values: timeline.values, counts }]}
      format={money}
      labels={labels}
    />
  );
}
