import { placeOf } from '#lib/domain/listings/wording';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';

export const DISCIPLINES = {
  painting: 'Painting',
  sculpture: 'Sculpture',
  photography: 'Photography',
  ceramics: 'Ceramics',
  printmaking: 'Printmaking',
  illustration: 'Illustration',
  textiles: 'Textiles and fashion',
  design: 'Furniture and design',
  jewelry: 'Jewelry and glass',
  film: 'Film and digital',
  performance: 'Music and performance',
  'mixed-media': 'Mixed media',
} as const;
export type Discipline = keyof typeof DISCIPLINES;
export const DISCIPLINE_SLUGS = Object.keys(DISCIPLINES) as Discipline[];

export const ELSEWHERE = 'Elsewhere in New York';

export const artistPath = (slug: string) => `/artists/${slug}`;

export function artistPlace({ neighborhoodSlug }: { neighborhoodSlug: string | null }) {
  const place = neighborhoodBySlug(neighborhoodSlug);
  return place ? placeOf({ neighborhood: place.name, borough: place.borough }) : 'New York';
}
