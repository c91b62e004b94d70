import type { Map as MapLibre } from 'maplibre-gl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { boundsAround, centerOf, INNER_CITY, union, type Bounds } from '#lib/domain/map/geometry';
import { readBounds, rounded } from '#lib/domain/map/map-url';
import type { Camera } from './use-map-data';

/** Leaves room for the labels of the outermost pins. */
export const PIN_PADDING = { top: 64, bottom: 40, left: 64, right: 64 };
/** One match is shown with its surroundings. */
const SMALLEST_EXTENT_METERS = 450;

const positionOf = (map: MapLibre) =>
  `${map
    .getCenter()
    .toArray()
    .map((degrees) => degrees.toFixed(5))},${map.getZoom().toFixed(2)}`;

type Options = {
  /** From the address. Without them, the map shows `extent`. */
  bounds: Bounds | undefined;
  /** React can be a move behind the address. */
  latestBounds(): Bounds | undefined;
  extent: Bounds | null;
  /** `hasMoved` is false when only the map's size or shape changed what is in view. */
  onView(bounds: Bounds, hasMoved: boolean): void;
};

/** Points the map where the address says, and reports where the visitor then takes it. */
export function useMapCamera(map: MapLibre, { bounds, latestBounds, extent, onView }: Options) {
  const currentBounds = useEffectEvent(latestBounds);
  const [camera, setCamera] = useState<Camera | null>(null);
  const last = useRef({ position: '', bounds: '', isFitting: false });

  const onMoveEnd = useEffectEvent(() => {
    const inView = rounded(map.getBounds().toArray().flat() as Bounds);
    const hasMoved = !last.current.isFitting && positionOf(map) !== last.current.position;
    Object.assign(last.current, { position: positionOf(map), bounds: String(inView) });
    setCamera({ bounds: inView, zoom: map.getZoom() });
    if (hasMoved || latestBounds()) onView(inView, hasMoved);
  });
  useEffect(() => map.on('moveend', () => onMoveEnd()).unsubscribe, [map]);

  const asked = bounds?.join() ?? null;
  const whole = asked ? null : rounded(extent ?? INNER_CITY).join();
  useEffect(() => {
    if (asked === last.current.bounds || asked !== (currentBounds()?.join() ?? null)) return;
    const box = readBounds(asked ?? whole) ?? INNER_CITY;
    last.current.isFitting = true;
    // New filters can change the map's size, which it would otherwise learn only after fitting.
    if (!asked) map.resize();
    if (asked) map.fitBounds(box, { animate: false });
    else
      map.fitBounds(union(box, boundsAround(centerOf(box), SMALLEST_EXTENT_METERS)), {
        animate: false,
        padding: PIN_PADDING,
      });
    last.current.isFitting = false;
  }, [map, asked, whole]);

  return camera;
}
