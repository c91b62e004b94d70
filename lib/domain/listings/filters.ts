import type { BoroughSlug } from '#lib/domain/places/boroughs';
import type { NeighborhoodSlug } from '#lib/domain/places/neighborhoods';
import type { AmenitySlug } from './amenities';
import type { SpaceType, Status } from './space';

/** What narrows a search. Bounds are inclusive; prices are dollars a month and sizes are square feet. */
export type Filters = {
  q?: string;
  borough?: BoroughSlug | 'harlem';
  neighborhood?: NeighborhoodSlug;
  minPrice?: number;
  maxPrice?: number;
  minSize?: number;
  maxSize?: number;
  /** 'loft' also matches creative spaces. */
  type?: SpaceType;
  availability?: Status;
  amenities?: AmenitySlug[];
  petFriendly?: true;
};
