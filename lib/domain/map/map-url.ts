import { paramsWithRole } from '#lib/domain/listings/filters';
import { filtersOf, searchQuery, type Search } from '#lib/domain/search/search-url';
import type { Bounds } from './geometry';

/** What the map shows, and which pin is open. Without bounds it shows every match. */
export type MapView = { bounds?: Bounds; pin?: Bounds };

const MILLIONTHS = 1e6;

/** Rounds outward, so that a box still holds the points that it was made from. */
export const rounded = ([west, south, east, north]: Bounds): Bounds => {
  const outward = (value: number, step: 1 | -1) => {
    const nearest = Math.round(value * MILLIONTHS);
    return (nearest + (Math.sign(value - nearest / MILLIONTHS) === step ? step : 0)) / MILLIONTHS;
  };
  return [outward(west, -1), outward(south, -1), outward(east, 1), outward(north, 1)];
};

export const BOUNDS_FORMAT = 'must be west,south,east,north in degrees';

export function readBounds(text: string | null): Bounds | undefined {
  if (!text || !/^-?\d+(\.\d+)?(,-?\d+(\.\d+)?){3}$/.test(text)) return undefined;
  const [west, south, east, north] = text.split(',').map(Number) as Bounds;
  const isOnEarth = west >= -180 && east <= 180 && south >= -85 && north <= 85;
  return isOnEarth && west <= east && south <= north ? [west, south, east, north] : undefined;
}

export const readMapView = (params: Pick<URLSearchParams, 'get'>): MapView => ({
  bounds: readBounds(params.get('bounds')),
  pin: readBounds(params.get('pin')),
});

/** The map has one list, so the home page's groups and page sizes mean nothing to it. */
export const mapSearch = (search: Search): Search => ({
  ...filtersOf(search),
  sort: search.sort,
  page: search.page,
  typed: search.typed,
});

export function mapQuery(search: Search, { bounds, pin }: MapView = {}) {
  const filters = searchQuery({ ...mapSearch(search), page: search.page === 1 ? undefined : search.page });
  return [filters, bounds && `bounds=${rounded(bounds)}`, pin && `pin=${rounded(pin)}`].filter(Boolean).join('&');
}

export function mapUrl(search: Search, view?: MapView) {
  const query = mapQuery(search, view);
  return query ? `/map?${query}` : '/map';
}

/** Where a change of filters leads. The map stays put, unless the change names another place. */
export function refilteredMapUrl(before: Search, after: Search, bounds: Bounds | undefined) {
  const isSamePlace = paramsWithRole('text', 'place').every((name) => String(before[name]) === String(after[name]));
  return mapUrl({ ...after, page: undefined }, isSamePlace ? { bounds } : {});
}
