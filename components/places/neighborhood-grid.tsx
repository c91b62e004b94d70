'use client';

import { Link } from '#components/ui/link';
import { LAZY_LAYOUT } from '#lib/browser/lazy-layout';
import { count } from '#lib/domain/format';
import { rateText, rentText } from '#lib/domain/listings/wording';
import type { NeighborhoodSummary } from '#lib/domain/market/neighborhood-summaries';

export function NeighborhoodGrid({ places }: { places: NeighborhoodSummary[] }) {
  return (
    <ul {...LAZY_LAYOUT} className="grid grid-cols-2 gap-x-5 md:grid-cols-3 xl:grid-cols-5">
      {places.map(({ slug, name, availableCount, averageRent, sampleSize, medianOfficeRate }) => (
        <li key={slug}>
          <Link
            href={`/neighborhoods/${slug}`}
            className="grid h-full content-start border-t py-3 text-sm text-muted hover:border-accent"
          >
            <span className="text-base leading-snug font-semibold text-ink">{name}</span>
            <span className={availableCount > 0 ? 'text-ink' : undefined}>
              {availableCount > 0 ? `${count(availableCount)} available` : 'Spaces coming soon'}
            </span>
            <span>
              {averageRent === null
                ? 'Rent: Info Coming Soon'
                : `Avg ${rentText(averageRent)}, ${count(sampleSize)} priced`}
            </span>
            {medianOfficeRate !== null && <span>Offices {rateText(medianOfficeRate)}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
