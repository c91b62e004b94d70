import { z } from 'zod';
import type { Bounds } from '#lib/domain/map/geometry';
import { rounded } from '#lib/domain/map/map-url';
import { cellSize, mergeOverlapping, pinScale } from '#lib/domain/map/pins';
import { readMap } from '#lib/domain/map/read-map';
import { extentSchema, pinSchema } from '#lib/domain/map/shapes';
import { tilesUrl } from '#lib/domain/map/tiles';
import type { Search } from '#lib/domain/search/search-url';
import type { Team } from '#lib/domain/transit/commute';
import { settings } from '#lib/gateways/settings';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { understand } from '#lib/server/search/queries';
import { databaseFilters, onMarket, searchWithPaid } from '#lib/server/search/search-listings';
import { cached } from '#lib/server/site/cache';

/** A map's address, with its words understood. */
export async function understandMap(params: URLSearchParams) {
  const { search, ...rest } = readMap(params);
  return { ...rest, search: await understand(search) };
}

const onMap = (search: Search, bounds?: Bounds) => ({ bounds, ...onMarket(search) });

export const findMapListings = (search: Search, bounds?: Bounds, team: Team = []) =>
  searchWithPaid(search, team, onMap(search, bounds));

export async function findPins(search: Search, bounds: Bounds, zoom: number) {
  const scale = pinScale(bounds, zoom);
  const { width, height } = cellSize(scale);
  const filters = { ...databaseFilters(search), ...onMap(search, bounds) };
  const grid = { cell_width: width, cell_height: height };
  const cells = await resultOf(anonClient().rpc('map_cells', { filters, ...grid }), z.array(pinSchema));
  return mergeOverlapping(cells, scale).map((pin) => ({ ...pin, bounds: rounded(pin.bounds) }));
}

export const findExtent = (search: Search) =>
  resultOf(anonClient().rpc('map_extent', { filters: { ...databaseFilters(search), ...onMap(search) } }), extentSchema);

export async function findMapPage(search: Search, bounds?: Bounds, team: Team = []) {
  const [results, extent] = await Promise.all([findMapListings(search, bounds, team), findExtent(search)]);
  return { results, extent };
}

export const getWholeMapPage = cached('whole-map', 'listings', () => findMapPage({}));

export function streetTilesUrl() {
  const { MAP_TILES_PATH, OFFLINE } = settings();
  return tilesUrl({ ownPath: MAP_TILES_PATH, isOffline: OFFLINE });
}
