import type { Fix } from '#lib/domain/articles/clean-up';

const LINE = 'block border-l-2 py-1 pl-3 font-mono text-[0.8125rem] whitespace-pre-wrap no-underline wrap-anywhere';

/** Each line as it is and as it would be. */
export function FixList({ fixes }: { fixes: Fix[] }) {
  return (
    <ul className="grid grid-cols-1 gap-3 text-sm">
      {fixes.map(({ place, reasons, before, after }) => (
        <li key={place}>
          <p className="mb-1 text-muted">
            {place}: {reasons.join('; ')}
          </p>
          <del className={`${LINE} border-brick bg-brick/8`}>
            <b className="font-sans">Now: </b>
            {before}
          </del>
          <ins className={`${LINE} border-good bg-good/8`}>
            <b className="font-sans">{after ? 'After: ' : 'Removed'}</b>
            {after}
          </ins>
        </li>
      ))}
    </ul>
  );
}
