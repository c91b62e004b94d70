import { Marker, type Map as MapLibre } from 'maplibre-gl';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { MapAddress } from '#lib/browser/use-map-address';
import { PIN_PADDING, useMapCamera } from '#lib/browser/use-map-camera';
import { usePins } from '#lib/browser/use-map-data';
import { centerOf, contains, type Bounds, type Point } from '#lib/domain/map/geometry';
import { canSplit, pinCount, pinDescription, pinRent, splitZoom } from '#lib/domain/map/pins';
import type { Pin } from '#lib/domain/map/shapes';
import { LoadFailed } from './load-failed';
import { PinPopup } from './pin-popup';

function MapMarker({
  map,
  point: [longitude, latitude],
  children,
}: {
  map: MapLibre;
  point: Point;
  children: ReactNode;
}) {
  const [element] = useState(() => document.createElement('div'));
  useEffect(() => {
    const marker = new Marker({ element }).setLngLat([longitude, latitude]).addTo(map);
    return () => void marker.remove();
  }, [map, element, longitude, latitude]);
  return createPortal(children, element);
}

type Props = {
  map: MapLibre;
  address: MapAddress;
  extent: Bounds | null;
  /** The listing that the pointer is on in the list. */
  highlight: Point | null;
  site: { url: string; today: string };
};

export function MapPins({ map, address: { search, view, current, change }, extent, highlight, site }: Props) {
  const camera = useMapCamera(map, {
    bounds: view.bounds,
    latestBounds: () => current().bounds,
    extent,
    onView: (bounds, hasMoved) => change(hasMoved ? { bounds, page: undefined } : { bounds }),
  });
  const { data, error, mutate } = usePins(search, camera);
  const pins = data?.pins ?? [];
  const pinAt = (point: Point | null | undefined) => point && pins.find(({ bounds }) => contains(bounds, point));
  const [opened, highlighted] = [pinAt(view.pin && centerOf(view.pin)), pinAt(highlight)];

  useEffect(() => {
    const closeFromMap = ({ originalEvent }: { originalEvent: Event }) =>
      originalEvent.target === map.getCanvas() && view.pin && change({ pin: undefined });
    return map.on('click', closeFromMap).unsubscribe;
  });

  function press(pin: Pin, isByKeyboard: boolean) {
    if (!canSplit(pin, map.getZoom())) return change({ pin: pin.bounds });
    change({ pin: undefined });
    const { center, zoom = 0 } = map.cameraForBounds(pin.bounds, { padding: PIN_PADDING }) ?? {};
    map.easeTo({ center, zoom: splitZoom(map.getZoom(), zoom) });
    // The pin is about to be replaced, and would take the focus with it.
    if (isByKeyboard) map.getCanvas().focus({ preventScroll: true });
  }

  return (
    <>
      {pins.map((pin) => (
        <MapMarker key={pin.bounds.join()} map={map} point={pin.point}>
          {pin.isApproximate && <span className="pin-area" />}
          <button
            type="button"
            aria-label={pinDescription(pin)}
            aria-expanded={pin === opened}
            data-approximate={pin.isApproximate || undefined}
            data-highlighted={pin === highlighted || undefined}
            onClick={({ detail }) => press(pin, detail === 0)}
            className="pin"
          >
            {pin.count > 1 && <span className="pin-count">{pinCount(pin)}</span>}
            {pinRent(pin)}
          </button>
        </MapMarker>
      ))}
      {view.pin && (
        <PinPopup
          key={view.pin.join()}
          {...{ map, search, site }}
          bounds={view.pin}
          onClose={() => change({ pin: undefined })}
        />
      )}
      {error ? (
        <LoadFailed what="The pins" onRetry={() => mutate()} className="map-note" />
      ) : (
        pins.some((pin) => pin.isApproximate) && (
          <p className="map-note">
            <span className="h-3 w-5 rounded-full border border-dashed border-ink" /> Approximate location
          </p>
        )
      )}
    </>
  );
}
