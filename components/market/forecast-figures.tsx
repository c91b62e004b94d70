import { Figure } from '#components/charts/figure';
import { LineChart } from '#components/charts/line-chart';
import { count, plural } from '#lib/domain/format';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { FORECAST_MONTHS, type Declined, type Forecast } from '#lib/domain/market/forecast';
import { INTERVAL_PERCENT } from '#lib/domain/market/forecast-band';
import { inCents, money, roundTo } from '#lib/domain/market/formats';
import { timelineLabels, type Timeline } from '#lib/domain/market/history';
import type { Frame } from './plain-figures';
import { Lacking } from './section';

/** `phrase` says what the rents are of: 'in SoHo'. */
type Props = Pick<Frame, 'source' | 'today' | 'as'> & { timeline: Timeline; forecast: Forecast; phrase: string };

export function ForecastFigure({ timeline, forecast: { method, points }, phrase, ...frame }: Props) {
  const { values } = timeline;
  const labels = timelineLabels(timeline, points.length);
  const [now, end] = [values.at(-1), points.at(-1)];
  if (!now || !end) return null;

  // The forecast's line starts from the last known rent.
  const before = values.slice(1).map(() => null);
  const ahead = [{ value: now, low: now, high: now }, ...points];
  const series = [
    { name: 'Asking rent', values },
    {
      name: 'Forecast',
      isDashed: true,
      values: [...before, ...ahead.map(({ value }) => value)],
      band: [...before, ...ahead.map(({ low, high }): [number, number] => [low, high])],
    },
  ];
  const table = {
    columns: [
      { heading: 'Period' },
      ...['Asking rent', 'Forecast', 'Low', 'High'].map((heading) => ({ heading, format: money })),
    ],
    rows: labels.map((label, index) => {
      const { value = null, low = null, high = null } = points[index - values.length] ?? {};
      return [label, ...[values[index] ?? null, value, low, high].map(inCents)];
    }),
    missing: '–',
  };
  const outlook = method === 'trend' ? `reach ${money(end.value)} by` : `stay near ${money(end.value)} until`;
  const title = `Asking rent ${phrase} is forecast to ${outlook} ${labels.at(-1)}, likely between ${money(end.low)} and ${money(end.high)}`;
  return (
    <Figure
      {...{ ...frame, title, table }}
      units={`Dollars per sq ft a year. The band is the ${INTERVAL_PERCENT}% interval`}
      note={
        method === 'trend'
          ? 'An estimate, from the damped trend.'
          : 'An estimate. The trend did not beat ‘no change’ in the backtest, so ‘no change’ is shown.'
      }
      file="rent-forecast"
    >
      <LineChart name={title} {...{ labels, series }} format={money} />
    </Figure>
  );
}

const error = (value: number) => `${value.toFixed(2)}%`;

export function BacktestFigure({ forecast: { method, backtest }, source, today }: Props) {
  const { trend, noChange, tests, origins, held, byHorizon } = backtest;
  const verdict = method === 'trend' ? 'beat' : 'did not beat';
  const title = `The trend ${verdict} ‘no change’: it missed by ${error(trend)} on average, against ${error(noChange)}`;
  const table = {
    columns: [
      { heading: 'Months ahead' },
      { heading: 'Trend’s error', format: error },
      { heading: 'Error of no change', format: error },
      { heading: 'Tests', format: count },
    ],
    rows: byHorizon.map((score) => [score.months, roundTo(score.trend, 2), roundTo(score.noChange, 2), score.tests]),
  };
  return (
    <Figure
      {...{ title, table, source, today }}
      units="Mean absolute error of past forecasts, by how far ahead they looked"
      note={`${plural(tests, 'forecast')} from ${plural(origins, 'starting point')}, each made with only what was known then. The longest have the fewest tests. The band is set from them, and holds ${count(held)}.`}
      file="forecast-backtest"
    >
      <LineChart
        name={title}
        labels={byHorizon.map(({ months }) => plural(months, 'month'))}
        series={[
          { name: 'Trend', values: byHorizon.map((score) => score.trend) },
          { name: 'No change', values: byHorizon.map((score) => score.noChange) },
        ]}
        format={error}
        startsAtZero
      />
    </Figure>
  );
}

type DeclinedProps = { declined: Declined; phrase: string; publisher?: string };

export function NoForecast({ declined: { length, needed }, phrase, publisher }: DeclinedProps) {
  const unit = publisher
    ? `reports in a row from ${publisher}`
    : `months in a row with ${MIN_SAMPLE_SIZE} priced listings`;
  return (
    <Lacking title={`No forecast ${phrase}: the history is too short`}>
      {needed
        ? `A ${FORECAST_MONTHS}-month forecast cannot be tested on less than ${needed} ${unit}. So far there ${length === 1 ? 'is' : 'are'} ${length}.`
        : `A forecast takes monthly or quarterly ${unit}.`}
    </Lacking>
  );
}
