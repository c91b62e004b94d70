import { useSearchParams } from 'next/navigation';
import { mapUrl, readMapView, type MapView } from '#lib/domain/map/map-url';
import type { Search } from '#lib/domain/search/search-url';

type Change = MapView & { page?: number };

function readAddress(params: Pick<URLSearchParams, 'get'>): Change {
  const page = params.get('page') ?? '';
  return { ...readMapView(params), page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) : undefined };
}

const current = () => readAddress(new URLSearchParams(location.search));

/** What a map shows. `current` is never behind, as `view` may be. */
export type MapAddress = { search: Search; view: MapView; current(): MapView; change(changes: Change): void };

/** The view, the open pin and the page live in the address, so that links, reloads and Back all restore them. */
export function useMapAddress(filters: Search): MapAddress {
  const { page, ...view } = readAddress(useSearchParams());
  function change(changes: Change) {
    const { page, ...view } = { ...current(), ...changes };
    history.replaceState(null, '', mapUrl({ ...filters, page }, view));
  }
  return { search: { ...filters, page }, view, current, change };
}
