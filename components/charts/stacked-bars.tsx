import { sum } from '#lib/domain/statistics';
import { Legend, SERIES_COLORS } from './legend';
import { percentBetween } from './scale';

type Props = {
  name: string;
  series: string[];
  rows: { label: string; parts: number[] }[];
  format(value: number): string;
};

const above = (parts: number[]) => sum(parts.filter((part) => part > 0));
const below = (parts: number[]) => sum(parts.filter((part) => part < 0));

/** A bar for each row, with its total. Parts below zero stack to the left. */
export function StackedBars({ name, series, rows, format }: Props) {
  const min = Math.min(...rows.map(({ parts }) => below(parts)));
  const x = percentBetween(min, Math.max(min + 1, ...rows.map(({ parts }) => above(parts))));
  return (
    <div className="@container">
      <Legend series={series} />
      <ul aria-label={name}>
        {rows.map(({ label, parts }) => {
          const words = parts.map((part, index) => `${series[index]}: ${format(part)}`).join(', ');
          return (
            <li key={label} title={words} className="chart-bar grid-cols-[6.5rem_1fr]">
              <span className="text-right">{label}</span>
              <span className="sr-only">{words}</span>
              <span aria-hidden className="pr-20">
                <svg className="h-5 w-full overflow-visible">
                  {parts.map((part, index) => {
                    const start = part < 0 ? below(parts.slice(0, index + 1)) : above(parts.slice(0, index));
                    return (
                      <rect
                        key={index}
                        x={`${x(start)}%`}
                        width={`${(x(start + Math.abs(part)) - x(start)).toFixed(2)}%`}
                        height="100%"
                        className={`fill-current stroke-surface ${SERIES_COLORS[index]}`}
                      />
                    );
                  })}
                  <line x1={`${x(0)}%`} x2={`${x(0)}%`} y1={-4} y2={24} className="stroke-edge" />
                  <text x={`${x(above(parts))}%`} dx={6} y={15} className="fill-ink font-semibold">
                    {format(sum(parts))}
                  </text>
                </svg>
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
