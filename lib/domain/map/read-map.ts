import { submittedSearch } from '#lib/domain/search/interpret-search';
import { readSearch } from '#lib/domain/search/read-search';
import { BOUNDS_FORMAT, mapSearch, readMapView, refilteredMapUrl } from './map-url';

/** Reads what is valid in a map's address and reports the rest, as `readSearch` does. */
export function readMap(params: URLSearchParams) {
  const { search, problems } = readSearch(params);
  const view = readMapView(params);
  for (const field of ['bounds', 'pin'] as const) {
    if (params.get(field) && !view[field]) problems.push({ field, message: `${field} ${BOUNDS_FORMAT}` });
  }
  return { search: mapSearch(search), view, problems };
}

/** On the map, the filter form also sends the map's address, in a field named `map`. */
export function submittedMapUrl(params: URLSearchParams, today: string) {
  const { search, view } = readMap(new URLSearchParams(params.get('map')?.split('?')[1]));
  return refilteredMapUrl(search, submittedSearch(params, today), view.bounds);
}
