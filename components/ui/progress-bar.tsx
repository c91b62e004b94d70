import clsx from 'clsx';

/** With no `value`, it only shows that work goes on. */
export function ProgressBar({ label, value, max }: { label: string; value?: number; max: number }) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className="mt-2 h-2 overflow-hidden rounded-full bg-rule"
    >
      <div
        className={clsx(
          'h-full bg-accent transition-[width]',
          value === undefined && 'opacity-50 motion-safe:animate-pulse',
        )}
        style={{ width: value === undefined ? '100%' : `${(100 * value) / max}%` }}
      />
    </div>
  );
}
