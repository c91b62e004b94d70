import { dollars } from '#lib/domain/format';
import type { Card } from '#lib/domain/listings/card';
import { rentText } from '#lib/domain/listings/wording';

/** The monthly rent, after the old one where it has dropped. It takes its size from its parent. */
export function Rent({ listing: { rent, monthlyRent, reducedRent } }: { listing: Card }) {
  if (rent === null)
    return (
      <span>
        <span className="text-[0.8em] font-bold tracking-tight">{rentText(rent)}</span>
      </span>
    );
  return (
    <span>
      <span className="font-bold tracking-tight">{dollars(rent)}</span>
      <span className="text-sm text-muted">/mo</span>
      {reducedRent !== null && monthlyRent !== null && (
        <span className="ml-1.5 text-sm text-muted">
          <span className="sr-only">, was </span>
          <s>{dollars(monthlyRent)}</s>
        </span>
      )}
    </span>
  );
}
