import clsx from 'clsx';
import { ChartPoints } from './chart-points';
import { percentBetween, roundTicks, runsOf, spreadLabels } from './scale';

export type Series = {
  name: string;
  /** One for each label. Null leaves a gap. */
  values: (number | null)[];
  /** An interval around each value, drawn as a band. */
  band?: ([low: number, high: number] | null)[];
  isDashed?: boolean;
};

type Props = {
  /** What the chart shows, for those who cannot see it. */
  name: string;
  /** Evenly spaced, such as months. */
  labels: string[];
  series: Series[];
  format(value: number): string;
  /** For counts. A rent's axis fits its data. */
  startsAtZero?: boolean;
};

const COLORS = ['text-brick', 'text-series-2', 'text-series-3', 'text-series-4', 'text-series-5'];
const LABEL_GAP = 11;

/** Lines stretch with the page while text keeps its size, so one drawing serves every width. */
export function LineChart({ name, labels, series, format, startsAtZero }: Props) {
  const numbers = series.flatMap(({ values, band = [] }) => [...values, ...band.flat()]).filter((n) => n !== null);
  if (numbers.length === 0) return null;

  const ticks = roundTicks(startsAtZero ? [0, ...numbers] : numbers);
  const x = percentBetween(0, labels.length - 1);
  const y = percentBetween(Math.max(...ticks), Math.min(...ticks));
  const lines = series.map((line, index) => ({ ...line, color: COLORS[index % COLORS.length] }));
  const labelled = (parts: number) =>
    Array.from({ length: parts + 1 }, (_, part) => Math.floor((part * (labels.length - 1)) / parts));
  const [narrow, wide] = [labelled(2), labelled(4)];
  const ends = lines.flatMap(({ name, color, values }) => {
    const last = values.findLast((value) => value !== null);
    return last === undefined ? [] : [{ name, color, top: y(last) }];
  });
  const isNamed = lines.length > 1;
  const hasEndLabels = isNamed && !lines.some(({ band }) => band);

  return (
    <div className="@container">
      {isNamed && (
        <ul className={clsx('mb-3 flex flex-wrap gap-x-4 text-sm font-semibold', hasEndLabels && '@lg:hidden')}>
          {ends.map(({ name, color }) => (
            <li
              key={name}
              className={clsx('flex items-center gap-1.5 before:h-0.5 before:w-4 before:bg-current', color)}
            >
              {name}
            </li>
          ))}
        </ul>
      )}
      <div className={clsx('relative mt-2 mr-1 mb-7 ml-11 h-52 @lg:h-64', hasEndLabels && '@lg:mr-24')}>
        <svg aria-hidden className="size-full overflow-visible fill-muted text-xs">
          {ticks.map((tick) => (
            <g key={tick}>
              <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} className={tick ? 'stroke-rule' : 'stroke-edge'} />
              <text x={-8} y={`${y(tick)}%`} dy={4} textAnchor="end">
                {format(tick).replace(/\.0+(?!\d)/, '')}
              </text>
            </g>
          ))}
          {[...new Set([...narrow, ...wide])].map((index) => (
            <text
              key={index}
              x={`${x(index)}%`}
              y="100%"
              dy={20}
              textAnchor={x(index) === 100 ? 'end' : 'middle'}
              className={narrow.includes(index) ? undefined : '@max-lg:hidden'}
            >
              {labels[index]}
            </text>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
            {lines.map((line) => (
              <Line key={line.name} {...{ ...line, x, y }} />
            ))}
          </svg>
        </svg>
        {hasEndLabels &&
          spreadLabels(ends, LABEL_GAP).map(({ name, color, top }) => (
            <span
              key={name}
              style={{ top: `${top}%` }}
              className={clsx(
                'absolute left-full hidden w-24 -translate-y-1/2 pl-2 text-xs leading-none font-semibold @lg:block',
                color,
              )}
            >
              {name}
            </span>
          ))}
        <ChartPoints
          {...{ name, labels }}
          lines={lines.map(({ name, color, values, band }) => ({
            name,
            color,
            points: values.map((value, index) => {
              const range = band?.[index];
              const interval = range && range[0] < range[1] ? range.map(format).join(' to ') : null;
              return value === null ? null : [y(value), format(value), interval];
            }),
          }))}
        />
      </div>
    </div>
  );
}

type Scales = Record<'x' | 'y', (value: number) => number>;

function Line({ values, band = [], isDashed, color, x, y }: Series & Scales & { color?: string }) {
  const point = (index: number, value: number) => `${x(index)},${y(value)}`;
  const stroke = { fill: 'none', vectorEffect: 'non-scaling-stroke', strokeLinecap: 'round' } as const;
  return (
    <g className={color} stroke="currentColor" strokeLinejoin="round">
      {runsOf(band).map((run, key) => {
        const lows = run.map(({ index, value }) => point(index, value[0]));
        const highs = run.map(({ index, value }) => point(index, value[1])).reverse();
        return (
          <polygon key={key} points={[...lows, ...highs].join(' ')} fill="currentColor" opacity={0.16} stroke="none" />
        );
      })}
      {runsOf(values).map((run, key) => (
        <path
          key={key}
          {...stroke}
          // A lone value is a dot: a line of no length, with round ends.
          d={`M${run.map(({ index, value }) => point(index, value)).join(' ')}h0`}
          strokeWidth={run.length === 1 ? 6 : 2.25}
          strokeDasharray={isDashed ? '5 5' : undefined}
        />
      ))}
    </g>
  );
}
