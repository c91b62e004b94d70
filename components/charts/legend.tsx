import clsx from 'clsx';

export const SERIES_COLORS = ['text-brick', 'text-series-2'];

export function Legend({ series }: { series: string[] }) {
  return (
    <p aria-hidden className="mb-3 flex flex-wrap gap-x-4 text-sm font-semibold">
      {series.map((title, index) => (
        <span
          key={title}
          className={clsx('flex items-center gap-1.5 before:size-2.5 before:bg-current', SERIES_COLORS[index])}
        >
          {title}
        </span>
      ))}
    </p>
  );
}
