import { SubwayBullets } from '#components/listings/subway';
import { Link } from '#components/ui/link';
import { count, plural } from '#lib/domain/format';
import { rateText } from '#lib/domain/listings/wording';
import type { NeighborhoodSummary } from '#lib/domain/market/neighborhood-summaries';
import { NEIGHBORHOOD_PROFILES } from '#lib/domain/places/profiles';

export function NeighborhoodCards({ places }: { places: NeighborhoodSummary[] }) {
  if (places.length === 0) return null;
  return (
    <ul className="card-grid gap-3 sm:gap-5">
      {places.map(({ slug, name, availableCount, medianRate, sampleSize }) => (
        <li key={slug} className="card gap-1 p-4">
          <h3 className="title-group">
            <Link href={`/neighborhoods/${slug}`} className="card-link">
              {name}
            </Link>
          </h3>
          <p className="text-sm text-muted">{NEIGHBORHOOD_PROFILES[slug].tagline}</p>
          <p className="mt-1 mb-2">
            <SubwayBullets lines={NEIGHBORHOOD_PROFILES[slug].lines} />
          </p>
          <p className="mt-auto flex flex-wrap justify-between gap-x-3 border-t pt-2 text-sm">
            <strong>{availableCount > 0 ? `${count(availableCount)} available` : 'Spaces coming soon'}</strong>
            <span className="text-muted">
              {medianRate === null
                ? 'Rent: Info Coming Soon'
                : `Median ${rateText(medianRate)}, ${plural(sampleSize, 'listing')}`}
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}
