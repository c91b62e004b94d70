import useSWR from 'swr';
import type { Bounds } from '#lib/domain/map/geometry';
import { mapQuery } from '#lib/domain/map/map-url';
import type { Pin } from '#lib/domain/map/shapes';
import type { ListingPage } from '#lib/domain/search/results';
import { filtersOf, type Search } from '#lib/domain/search/search-url';
import { getJson } from './get-json';

export type Camera = { bounds: Bounds; zoom: number };

// What is on screen stays until the next view's has arrived.
const OPTIONS = { keepPreviousData: true, revalidateOnFocus: false };

export function usePins(search: Search, camera: Camera | null) {
  const url = camera && `/api/map/pins?${mapQuery(filtersOf(search), camera)}&zoom=${camera.zoom.toFixed(2)}`;
  return useSWR(url, getJson<{ pins: Pin[] }>, OPTIONS);
}

/** Asks for nothing when `query` is null. */
export const useMapListings = (query: string | null) =>
  useSWR(query === null ? null : `/api/map/listings?${query}`, getJson<ListingPage>, OPTIONS);
