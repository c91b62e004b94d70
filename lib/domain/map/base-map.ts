import areaCenters from '../places/areas/centers.json' with { type: 'json' };
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { NEIGHBORHOOD_PROFILES } from '#lib/domain/places/profiles';
import cityLand from './data/city-land.json' with { type: 'json' };
import landBeyond from './data/land-beyond.json' with { type: 'json' };
import tracks from './data/tracks.json' with { type: 'json' };
import type { Point } from './geometry';

// `npm run generate:map` writes the data. docs/developer/map.md gives its sources.
export const CITY_LAND = cityLand as Point[][][];
export const LAND_BEYOND = landBeyond as Point[][][];
/** `lane` is how many line widths to the right a track is drawn, where several colors run together. */
export const TRACKS = tracks as { color: string; lane: number; points: Point[] }[];

export type PlaceName = { name: string; kind: 'borough' | 'neighborhood' | 'area' | 'water'; point: Point };

const named = (kind: PlaceName['kind'], points: Record<string, Point>) =>
  Object.entries(points).map(([name, point]) => ({ name, kind, point }));

export const PLACE_NAMES: PlaceName[] = [
  ...named('borough', {
    Manhattan: [-73.962, 40.787],
    Brooklyn: [-73.945, 40.652],
    Queens: [-73.85, 40.722],
    'The Bronx': [-73.875, 40.85],
    'Staten Island': [-74.145, 40.585],
    'New Jersey': [-74.075, 40.745],
  }),
  ...NEIGHBORHOODS.map(({ slug, name }): PlaceName => {
    const { longitude, latitude } = NEIGHBORHOOD_PROFILES[slug];
    return { name, kind: 'neighborhood', point: [longitude, latitude] };
  }),
  ...Object.values(areaCenters)
    .flatMap((areas) => Object.entries<number[]>(areas))
    .map(([name, center]): PlaceName => ({ name, kind: 'area', point: center.toReversed() as Point })),
  ...named('water', {
    'Hudson River': [-74.018, 40.746],
    'East River': [-73.967, 40.732],
    'Upper Bay': [-74.045, 40.668],
    'Lower Bay': [-74.03, 40.55],
    'Jamaica Bay': [-73.862, 40.632],
  }),
];
