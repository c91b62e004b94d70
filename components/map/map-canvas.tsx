import 'maplibre-gl/dist/maplibre-gl.css';
import './map-canvas.css';
import type { Map as MapLibre } from 'maplibre-gl';
import { useCallback, useState, type ComponentProps } from 'react';
import { Icon } from '#components/ui/icon';
import { createMap } from '#lib/browser/create-map';
import { MapCredit } from './map-credit';
import { MapPins } from './map-pins';

type Props = Omit<ComponentProps<typeof MapPins>, 'map'> & { tilesUrl: string | null; onUnsupported(): void };

/** Everything that needs MapLibre is in this module's chunk. */
export default function MapCanvas({ tilesUrl, onUnsupported, ...pins }: Props) {
  const [map, setMap] = useState<MapLibre | null>(null);
  const [haveTilesFailed, setHaveTilesFailed] = useState(false);

  const mount = useCallback(
    (container: HTMLDivElement) => {
      try {
        const created = createMap(container, tilesUrl, () => setHaveTilesFailed(true));
        setMap(created);
        return () => created.remove();
      } catch {
        onUnsupported();
      }
    },
    [tilesUrl, onUnsupported],
  );

  return (
    <>
      <div ref={mount} className="size-full" />
      {map && <MapPins map={map} {...pins} />}
      <div className="map-zoom">
        <button type="button" aria-label="Zoom in" onClick={() => map?.zoomIn()}>
          <Icon name="plus" />
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => map?.zoomOut()}>
          <Icon name="minus" />
        </button>
      </div>
      <p className="map-credit">
        {haveTilesFailed && 'Streets could not be loaded. '}
        <MapCredit tilesUrl={haveTilesFailed ? null : tilesUrl} />
      </p>
    </>
  );
}
