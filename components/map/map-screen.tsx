'use client';

import dynamic from 'next/dynamic';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { SaveAlertLink } from '#components/alerts/save-alert-link';
import { FilterChips } from '#components/search/filter-chips';
import { TeamNote } from '#components/transit/team-note';
import { Icon } from '#components/ui/icon';
import { useMapAddress } from '#lib/browser/use-map-address';
import { useMapListings } from '#lib/browser/use-map-data';
import { newAlertUrl } from '#lib/domain/alerts/saved-search';
import { plural } from '#lib/domain/format';
import type { Point } from '#lib/domain/map/geometry';
import { mapQuery, mapUrl, refilteredMapUrl } from '#lib/domain/map/map-url';
import type { Extent } from '#lib/domain/map/shapes';
import { byCommute, chipLinks } from '#lib/domain/search/controls';
import type { ListingPage } from '#lib/domain/search/results';
import type { Search } from '#lib/domain/search/search-url';
import type { TeamSummary } from '#lib/domain/transit/team';
import { LoadFailed } from './load-failed';
import { MapResults } from './map-results';

function NotLoaded({ onUnsupported }: { onUnsupported(): void }) {
  useEffect(onUnsupported, [onUnsupported]);
  return null;
}
const MapCanvas = dynamic(
  () =>
    import('./map-canvas').then(
      (module) => module.default,
      () => NotLoaded,
    ),
  {
    ssr: false,
    loading: () => <p className="grid h-full place-items-center text-sm text-muted">Loading the map…</p>,
  },
);

type Props = {
  filters: Search;
  /** The list that came with the page, and what it answers. */
  first: { query: string; results: ListingPage };
  extent: Extent;
  team: TeamSummary;
  tilesUrl: string | null;
  site: { url: string; today: string };
  /** The heading and the filter form. */
  children: ReactNode;
};

/** Without script or WebGL it is a plain page of filters and results: see map.css. */
export function MapScreen({ filters, first, extent, team, tilesUrl, site, children }: Props) {
  const address = useMapAddress(filters);
  const { search, view } = address;
  const query = mapQuery(search, { bounds: view.bounds });
  const isFirst = query === first.query;
  const { data, error, isLoading, mutate } = useMapListings(isFirst ? null : query);
  const hrefOf = (rest: Search) => refilteredMapUrl(search, rest, view.bounds);
  const results = (!isFirst && data) || first.results;

  const [hasMap, setHasMap] = useState(true);
  const onUnsupported = useCallback(() => setHasMap(false), []);
  const [isListOpen, setIsListOpen] = useState(false);
  const [highlight, setHighlight] = useState<Point | null>(null);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.scrollTo({ top: 0 }), [query]);

  return (
    <div className="page map-screen" data-has-map={hasMap || undefined} data-list-open={isListOpen || undefined}>
      <div className="map-filters">
        {children}
        <FilterChips chips={chipLinks(search, hrefOf)} clearHref={hrefOf({})} />
        <p className={`py-2 text-sm text-muted ${hasMap ? 'hidden noscript:block' : ''}`}>
          The map could not be shown: it needs JavaScript and WebGL. The list and its filters work without them.
        </p>
      </div>

      <section aria-labelledby="map-count" className="map-results">
        <div className="map-results-bar">
          <h2 id="map-count" aria-live="polite" className="font-bold tracking-tight">
            {plural(results.total, 'space')}{' '}
            {view.bounds ? 'in this area' : search.availability ? 'found' : 'on the market'}
          </h2>
          <button
            type="button"
            aria-expanded={isListOpen}
            onClick={() => setIsListOpen(!isListOpen)}
            className="button button-small button-ink map-switch"
          >
            <Icon name={isListOpen ? 'map' : 'menu'} /> {isListOpen ? 'Show map' : 'Show list'}
          </button>
        </div>
        <div ref={list} aria-busy={isLoading} className="map-results-body">
          <div className="flex items-center gap-3 border-b py-2">
            <SaveAlertLink href={newAlertUrl(search)} className="button-small shrink-0" />
            {view.bounds && <p className="text-xs text-muted">It follows your filters, not the map’s area.</p>}
          </div>
          <TeamNote
            team={team}
            isSorted={search.sort === 'commute'}
            sortedHref={mapUrl(byCommute(search), { bounds: view.bounds })}
          />
          {error ? (
            <LoadFailed what="The spaces in this area" onRetry={() => mutate()} className="py-4" />
          ) : (
            <MapResults
              {...{ search, results, extent }}
              bounds={view.bounds}
              today={site.today}
              onPoint={setHighlight}
            />
          )}
        </div>
      </section>

      {hasMap && (
        <div className="map-frame">
          <MapCanvas {...{ address, highlight, site, tilesUrl, onUnsupported }} extent={extent.bounds} />
        </div>
      )}
    </div>
  );
}
