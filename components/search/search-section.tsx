import { plural } from '#lib/domain/format';
import { mapUrl } from '#lib/domain/map/map-url';
import { offeredPlaces } from '#lib/domain/places/harlem';
import { chipLinks, controlsOf } from '#lib/domain/search/controls';
import { filtersOf, hasFilters, searchQuery, searchUrl, type Search } from '#lib/domain/search/search-url';
import type { Site } from '#lib/domain/site/site';
import { RefreshButton } from './refresh-button';
import { SearchBar } from './search-bar';
import { SearchLinks } from './search-links';
import { SearchTracker } from './search-tracker';

/** The search on a place's own page: the city's, a borough's or a neighborhood's. */
export function SearchSection({ site, search, total }: { site: Site; search: Search; total: number }) {
  const controls = controlsOf(search, site.catalogue);
  return (
    <section id="search-filters" aria-labelledby="search-title">
      <div className="mb-2 flex items-center justify-between gap-3">
        <div className="flex flex-wrap items-baseline gap-x-2.5">
          <h2 id="search-title" className="font-bold tracking-tight sm:text-lg">
            Live Property Search
          </h2>
          <p className="text-sm text-muted">{plural(total, 'result')}</p>
        </div>
        <RefreshButton />
      </div>
      <SearchBar controls={controls} catalogue={offeredPlaces(site.catalogue)} chips={chipLinks(search, searchUrl)} />
      <SearchLinks
        teamHref={controls.teamHref}
        links={[
          { label: 'View Map', href: mapUrl(search) },
          { label: 'View Full Neighborhood Analysis', href: '/neighborhood-analysis' },
        ]}
      />
      {hasFilters(search) && <SearchTracker filters={searchQuery(filtersOf(search))} resultsCount={total} />}
    </section>
  );
}
