import areaCenters from './areas/centers.json' with { type: 'json' };
import postalCenters from './areas/postal-centers.json' with { type: 'json' };
import { NEIGHBORHOODS } from './neighborhoods';
import type { Position } from './position';
import { NEIGHBORHOOD_PROFILES } from './profiles';

const position = ([latitude, longitude]: number[]) => ({ latitude, longitude }) as Position;

/**
 * Keyed by 'Borough/Area' or by ZIP code, and rounded to about a block. Most areas are the middle of their outline in
 * Chris Whong's NYC Neighborhood Boundaries (CC BY-SA 4.0, after Zillow). ZIP codes are the Census Bureau's points,
 * but for 10004, which is moved from Governors Island to the Battery.
 */
export const CENTERS = new Map<string, Position>([
  ...NEIGHBORHOODS.map(({ slug, name, borough }) => {
    const { latitude, longitude } = NEIGHBORHOOD_PROFILES[slug];
    return [`${borough}/${name}`, { latitude, longitude }] as const;
  }),
  ...Object.entries(areaCenters).flatMap(([borough, areas]) =>
    Object.entries(areas).map(([name, center]) => [`${borough}/${name}`, position(center)] as const),
  ),
  ...Object.entries(postalCenters).map(([code, center]) => [code, position(center)] as const),
]);
