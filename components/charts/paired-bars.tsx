import { Legend, SERIES_COLORS } from './legend';

type Bar = { value: number; text: string };
type Props = { name: string; series: [string, string]; pairs: { label: string; bars: [Bar, Bar] }[] };

/** Two bars for each label, on one scale that starts at zero. */
export function PairedBars({ name, series, pairs }: Props) {
  const longest = Math.max(0, ...pairs.flatMap(({ bars }) => bars.map(({ value }) => value))) || 1;
  return (
    <div className="@container">
      <Legend series={series} />
      <ul aria-label={name}>
        {pairs.map(({ label, bars }) => (
          <li key={label} className="chart-bar">
            <span className="text-right">{label}</span>
            <span className="sr-only">{bars.map(({ text }) => text).join(', ')}</span>
            <span aria-hidden className="pr-20">
              <svg className="h-8 w-full overflow-visible text-xs">
                {bars.map(({ value, text }, index) => {
                  const end = `${((value / longest) * 100).toFixed(2)}%`;
                  return (
                    <g key={index} transform={`translate(0 ${index * 16})`} className={SERIES_COLORS[index]}>
                      <rect y={1} width={end} height={14} fill="currentColor" />
                      <text x={end} dx={6} y={12} className="fill-ink">
                        {text}
                      </text>
                    </g>
                  );
                })}
                <line y1={-4} y2={36} className="stroke-edge" />
              </svg>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
