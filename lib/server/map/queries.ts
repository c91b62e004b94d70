import { z } from 'zod';
import type { Bounds } from '#lib/domain/map/geometry';
import { rounded } from '#lib/domain/map/map-url';
import { cellSize, mergeOverlapping, pinScale } from '#lib/domain/map/pins';
import { extentSchema, pinSchema } from '#lib/domain/map/shapes';
import { tilesUrl } from '#lib/domain/map/tiles';
import type { Search } from '#lib/domain/search/search-url';
import type { Team } from '#lib/domain/transit/commute';
import { settings } from '#lib/gateways/settings';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { PLAUSIBLE } from '#lib/server/listings/plausible-rates';
import { databaseFilters, searchListings } from '#lib/server/search/search-listings';
import { cached } from '#lib/server/site/cache';

/** A pin's rent reads as an offer, so leased spaces are on the map only when asked for. */
const onMap = (search: Search, bounds?: Bounds) => ({ bounds, notLeased: search.availability ? undefined : true });

export const findMapListings = (search: Search, bounds?: Bounds, team: Team = []) =>
  searchListings(search, team, onMap(search, bounds));

export async function findPins(search: Search, bounds: Bounds, zoom: number) {
  const scale = pinScale(bounds, zoom);
  const { width, height } = cellSize(scale);
  const filters = { ...databaseFilters(search), ...onMap(search, bounds) };
  const grid = { cell_width: width, cell_height: height };
  const cells = await resultOf(anonClient().rpc('map_cells', { filters, ...grid, ...PLAUSIBLE }), z.array(pinSchema));
  return mergeOverlapping(cells, scale).map((pin) => ({ ...pin, bounds: rounded(pin.bounds) }));
}

export async function findMapPage(search: Search, bounds?: Bounds, team: Team = []) {
  const filters = { ...databaseFilters(search), ...onMap(search) };
  const [results, extent] = await Promise.all([
    findMapListings(search, bounds, team),
    resultOf(anonClient().rpc('map_extent', { filters }), extentSchema),
  ]);
  return { results, extent };
}

export const getWholeMapPage = cached('whole-map', 'listings', () => findMapPage({}));

export function streetTilesUrl() {
  const { MAP_TILES_PATH, OFFLINE } = settings();
  return tilesUrl({ ownPath: MAP_TILES_PATH, isOffline: OFFLINE });
}
