import { NeighborhoodCards } from '#components/places/neighborhood-cards';
import { NeighborhoodGrid } from '#components/places/neighborhood-grid';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Stats } from '#components/ui/stats';
import { count } from '#lib/domain/format';
import type { NeighborhoodSummary } from '#lib/domain/market/neighborhood-summaries';
import type { Catalogue } from '#lib/domain/site/shapes';

const TOP_NEIGHBORHOODS = 3;

export function Coverage({ places, catalogue }: { places: NeighborhoodSummary[]; catalogue: Catalogue }) {
  const withListings = places.filter(({ availableCount }) => availableCount > 0);
  return (
    <section id="neighborhoods" aria-labelledby="coverage-title" className="grid grid-cols-1 gap-6">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6">
        <h2 id="coverage-title" className="title-section">
          Neighborhood Coverage
        </h2>
        <Link
          href="/neighborhood-analysis"
          className="flex items-center gap-1.5 py-1 text-sm font-semibold hover:text-accent"
        >
          View Full Neighborhood Analysis <Icon name="arrow-right" />
        </Link>
      </div>
      <Stats
        stats={[
          { label: 'Neighborhoods', value: count(places.length), note: 'With a guide' },
          { label: 'Properties', value: count(catalogue.listingCount) },
          { label: 'Boroughs', value: count(catalogue.boroughs.length) },
        ]}
      />
      <NeighborhoodCards places={withListings.slice(0, TOP_NEIGHBORHOODS)} />
      <NeighborhoodGrid places={places.toSorted((first, second) => first.name.localeCompare(second.name))} />
    </section>
  );
}
