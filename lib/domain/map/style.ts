import type { Geometry } from 'geojson';
import type { GeoJSONSourceSpecification, LayerSpecification, StyleSpecification } from 'maplibre-gl';
import { STATIONS } from '#lib/domain/transit/stations';
import { CITY_LAND, LAND_BEYOND, PLACE_NAMES, TRACKS, type PlaceName } from './base-map';
import { byZoom, fontOf, labelPaint, type Palette } from './palette';
import { STREETS, streetLayers } from './street-layers';

const source = (features: [Geometry, object][]): GeoJSONSourceSpecification => ({
  type: 'geojson',
  data: {
    type: 'FeatureCollection',
    features: features.map(([geometry, properties]) => ({ type: 'Feature', geometry, properties })),
  },
});

/** The name of the image that shows a station's lines. */
const bulletsImage = (lines: string[]) => lines.join(' ');

const BUNDLED = {
  city: source([[{ type: 'MultiPolygon', coordinates: CITY_LAND }, {}]]),
  beyond: source([[{ type: 'MultiPolygon', coordinates: LAND_BEYOND }, {}]]),
  tracks: source(TRACKS.map(({ points, ...track }) => [{ type: 'LineString', coordinates: points }, track])),
  places: source(PLACE_NAMES.map(({ point, ...place }) => [{ type: 'Point', coordinates: point }, place])),
  stations: source(
    STATIONS.map(({ longitude, latitude, name, lines }) => [
      { type: 'Point', coordinates: [longitude, latitude] },
      { name, bullets: bulletsImage(lines), rank: -lines.length },
    ]),
  ),
};

function subwayLayers(palette: Palette): LayerSpecification[] {
  return [
    {
      id: 'tracks',
      type: 'line',
      source: 'tracks',
      layout: { 'line-cap': 'round', 'line-join': 'round' },
      paint: {
        'line-color': ['get', 'color'],
        'line-width': byZoom([10, 1.2], [14, 2.6], [18, 6]),
        'line-offset': byZoom(
          [10, ['*', ['get', 'lane'], 1.2]],
          [14, ['*', ['get', 'lane'], 2.8]],
          [18, ['*', ['get', 'lane'], 7]],
        ),
      },
    },
    {
      id: 'stations',
      type: 'circle',
      source: 'stations',
      minzoom: 11,
      paint: {
        'circle-color': palette.land,
        'circle-radius': byZoom([11, 1.2], [14, 3], [18, 7]),
        'circle-stroke-color': palette.ink,
        'circle-stroke-width': byZoom([11, 0.5], [14, 1.3], [18, 2]),
      },
    },
  ];
}

const PLACE_WEIGHTS = { borough: 'Semibold', neighborhood: 'Semibold', area: 'Medium', water: 'Italic' } as const;

/** Where two labels would collide, the later layer wins. */
function labelLayers(palette: Palette): LayerSpecification[] {
  const places = (kind: PlaceName['kind'], minzoom: number, maxzoom: number, size: number): LayerSpecification => ({
    id: `${kind}-names`,
    type: 'symbol',
    source: 'places',
    filter: ['==', ['get', 'kind'], kind],
    minzoom,
    maxzoom,
    layout: {
      'text-field': ['get', 'name'],
      'text-font': fontOf(palette, PLACE_WEIGHTS[kind]),
      'text-size': size,
      'text-transform': kind === 'water' ? 'none' : 'uppercase',
      'text-letter-spacing': kind === 'borough' ? 0.2 : 0.08,
      'text-max-width': kind === 'water' ? 4 : 8,
      'text-padding': kind === 'area' ? 24 : 4,
      // Below the point, since a pin stands above it.
      'text-anchor': 'top',
      'text-offset': [0, 0.4],
    },
    paint: labelPaint(palette.muted, kind === 'water' ? palette.water : palette.land),
  });
  return [
    places('water', 10.5, 16, 12),
    places('area', 12.5, 24, 10),
    places('neighborhood', 11, 24, 11),
    places('borough', 0, 12.5, 14),
    {
      id: 'station-names',
      type: 'symbol',
      source: 'stations',
      minzoom: 13.3,
      layout: {
        'text-field': ['format', ['get', 'name'], {}, '\n', {}, ['image', ['get', 'bullets']], {}],
        'text-font': fontOf(palette, 'Semibold'),
        'text-size': 11.5,
        'text-variable-anchor': ['left', 'right', 'top'],
        'text-justify': 'auto',
        'text-radial-offset': 0.8,
        'symbol-sort-key': ['get', 'rank'],
      },
      paint: labelPaint(palette.ink, palette.land),
    },
  ];
}

/** The bundled map always draws. Streets are laid over it, and cover its rougher shore once they have arrived. */
export function mapStyle(palette: Palette, streets: { url: string; hasArrived: boolean } | null): StyleSpecification {
  const cover: LayerSpecification = { id: 'land', type: 'background', paint: { 'background-color': palette.land } };
  return {
    version: 8,
    sources: { ...BUNDLED, ...(streets && { [STREETS]: { type: 'vector', url: streets.url } }) },
    layers: [
      { id: 'sea', type: 'background', paint: { 'background-color': palette.water } },
      { id: 'beyond', type: 'fill', source: 'beyond', paint: { 'fill-color': palette['land-beyond'] } },
      { id: 'city', type: 'fill', source: 'city', paint: { 'fill-color': palette.land } },
      ...(streets?.hasArrived ? [cover] : []),
      ...(streets ? streetLayers(palette) : []),
      ...subwayLayers(palette),
      ...labelLayers(palette),
    ],
  };
}
