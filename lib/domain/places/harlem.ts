import type { Catalogue } from '#lib/domain/site/shapes';
import { boroughBySlug } from './boroughs';

export const HARLEM_AREAS: string[] = [
  'Harlem',
  'Central Harlem',
  'East Harlem',
  'South Harlem',
  'West Harlem',
  'Hamilton Heights',
  'Manhattanville',
  'Mount Morris Park',
  "Strivers' Row",
  'Sugar Hill',
];

/** The filters offer Harlem beside the boroughs. */
export const boroughLabel = (slug: string) => boroughBySlug(slug)?.name ?? 'Harlem';

/** The part of the catalogue that the filters go by, which is all that a browser is sent. */
export type Offered = Pick<Catalogue, 'boroughs' | 'areas'>;
export const offeredPlaces = ({ boroughs, areas }: Catalogue): Offered => ({
  boroughs,
  areas: areas.filter((area) => HARLEM_AREAS.includes(area)),
});

/** Harlem and the Bronx are coming soon until they have a published listing. */
export function isComingSoon(borough: string | undefined, { boroughs, areas }: Offered) {
  if (borough === 'harlem') return !areas.some((area) => HARLEM_AREAS.includes(area));
  return borough === 'bronx' && !boroughs.includes('Bronx');
}
