import { z } from 'zod';
import { choiceOf, searchWords } from '#lib/domain/listings/list-filters';
import { BOROUGH_CHOICES } from '#lib/domain/places/boroughs';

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
