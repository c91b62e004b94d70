import { useCallback, useEffect, useState } from 'react';
import useSWR from 'swr/immutable';
import { getJson } from '#lib/browser/get-json';
import type { Card } from '#lib/domain/listings/card';
import type { Point } from '#lib/domain/map/geometry';
import { mapQuery, type MapView } from '#lib/domain/map/map-url';
import type { Extent } from '#lib/domain/map/shapes';
import { filtersOf, type Search } from '#lib/domain/search/search-url';
import MapCanvas from './map-canvas';

/** Where the visitor left the map of each search, for Back. */
const views = new Map<string, MapView>();

type Props = {
  search: Search;
  cards: Card[];
  /** The element around the cards, whose pins light up under the pointer. */
  list: HTMLElement;
  site: { url: string; today: string };
  tilesUrl: string | null;
};

/** The pins of every match, beside a page of results. Moving it leaves the list as it is. */
export default function ResultsMap({ search, cards, list, site, tilesUrl }: Props) {
  const query = mapQuery(filtersOf(search));
  const { data: extent } = useSWR(`/api/map/extent?${query}`, getJson<Extent>, { keepPreviousData: true });
  const [, setView] = useState<MapView>();
  const [highlight, setHighlight] = useState<Point | null>(null);
  const [hasMap, setHasMap] = useState(true);
  const onUnsupported = useCallback(() => setHasMap(false), []);

  useEffect(() => {
    const point = ({ target }: Event) => {
      const id = target instanceof Element && target.closest('article')?.id;
      setHighlight(cards.find((card) => `property-${card.id}` === id)?.point ?? null);
    };
    const listening = new AbortController();
    for (const event of ['pointerover', 'pointerleave', 'focusin']) list.addEventListener(event, point, listening);
    return () => listening.abort();
  }, [list, cards]);

  const current = () => views.get(query) ?? {};
  function change(changes: MapView) {
    views.set(query, { ...current(), ...changes });
    setView(current());
  }
  if (!hasMap) return <p data-no-map hidden />;
  return (
    <div role="region" aria-label="Map of the results" className="map-frame">
      {extent && (
        <MapCanvas
          address={{ search, view: current(), current, change }}
          extent={extent.bounds}
          {...{ highlight, site, tilesUrl, onUnsupported }}
        />
      )}
    </div>
  );
}
