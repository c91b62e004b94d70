import { z } from 'zod';
import { choiceOf, searchWords } from '#lib/domain/listings/list-filters';
import type { Photo } from '#lib/domain/listings/listing';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';
import type { StatedFacts, StoredLot } from '#lib/domain/records/lot-facts';
import type { Building } from './building';

export const BUILDINGS_PATH = '/admin/buildings';
export const editBuildingPath = (id: string) => `${BUILDINGS_PATH}/${id}`;

export const BUILDING_FILTERS = { inactive: 'Switched off', unplaced: 'No position', edited: 'Edited by hand' };

const filtersSchema = z.object({
  q: searchWords,
  borough: choiceOf(BOROUGH_CHOICES),
  only: choiceOf(BUILDING_FILTERS),
});
export type ManagedBuildingFilters = z.output<typeof filtersSchema>;
export const readBuildingFilters = (query: URLSearchParams) => filtersSchema.parse(Object.fromEntries(query));

export type ManagedBuilding = Building & { id: string; isActive: boolean; hasPage: boolean };

/** The columns that imports and GeoSearch write too, so that an admin's value is kept as an edit. */
export type BuildingPlace = {
  address: string;
  neighborhood: string | null;
  neighborhood_slug: string | null;
  postal_code: string | null;
  latitude: number | null;
  longitude: number | null;
  bbl: string | null;
  bin: string | null;
};

export type BuildingToEdit = BuildingPlace & {
  id: string;
  key: string;
  slug: string;
  borough: Building['borough'];
  name: string | null;
  description: string | null;
  photo: Photo | null;
  facts: StatedFacts;
  edits: Partial<BuildingPlace>;
  is_active: boolean;
  is_sample: boolean;
  edit_version: number;
  lot: StoredLot | null;
  hasPage: boolean;
  listingCount: number;
};
