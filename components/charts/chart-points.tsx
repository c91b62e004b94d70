'use client';

import { useId } from 'react';
import { percentBetween } from './scale';

/** `top` is a percentage of the chart's height. */
type Point = [top: number, text: string, interval: string | null];
type Props = { name: string; labels: string[]; lines: { name: string; color?: string; points: (Point | null)[] }[] };

/** A column over each of a line chart's labels, which shows its values on hover and focus. */
export function ChartPoints({ name, labels, lines }: Props) {
  const group = useId();
  const x = percentBetween(0, labels.length - 1);
  return (
    <div role="radiogroup" aria-label={name} className="chart-points absolute inset-0">
      {labels.map((label, index) => {
        const left = index === 0 ? 0 : x(index - 0.5);
        const right = index === labels.length - 1 ? 100 : x(index + 0.5);
        const values = lines.flatMap(({ name, color, points }) => {
          const point = points[index];
          return point ? [{ name, color, top: point[0], text: point[1], interval: point[2] }] : [];
        });
        const spoken = values.map((value) => [value.name, value.text, value.interval].filter(Boolean).join(', '));
        return (
          <label key={label} className="chart-column" style={{ left: `${left}%`, right: `${100 - right}%` }}>
            <input
              type="radio"
              name={group}
              className="sr-only"
              aria-label={`${label}: ${spoken.join('; ') || 'no figure'}`}
            />
            <span aria-hidden className="chart-guide" style={{ left: `${percentBetween(left, right)(x(index))}%` }}>
              {values.map(({ name, color, top }) => (
                <i key={name} className={color} style={{ top: `${top}%` }} />
              ))}
              <span className={`chart-tip ${x(index) > 40 ? 'right-2' : 'left-2'}`}>
                <b>{label}</b>
                {values.length === 0 && 'No figure'}
                {values.map(({ name, color, text }) => (
                  <span key={name} className={color}>
                    {name} <b>{text}</b>
                  </span>
                ))}
                {values.map(({ interval }) => interval)}
              </span>
            </span>
          </label>
        );
      })}
    </div>
  );
}
