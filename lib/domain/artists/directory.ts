import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { DISCIPLINE_SLUGS, type Discipline } from './artist';
import type { Artist } from './shapes';

export const ARTISTS_PER_PAGE = 24;

export type ArtistFilters = { discipline?: Discipline; neighborhood?: string };
export type ArtistDirectory = { total: number; artists: Artist[] };

export const readArtistFilters = (query: URLSearchParams): ArtistFilters => ({
  discipline: DISCIPLINE_SLUGS.find((slug) => slug === query.get('discipline')),
  neighborhood: neighborhoodBySlug(query.get('neighborhood'))?.slug,
});
