import type { Borough } from '#lib/domain/places/boroughs';
import type { AreaRow } from './area-row';
import { BRONX_AREAS } from './bronx';
import { BROOKLYN_AREAS } from './brooklyn';
import { MANHATTAN_AREAS } from './manhattan';
import { QUEENS_AREAS } from './queens';
import { STATEN_ISLAND_AREAS } from './staten-island';

export const GEOGRAPHY: Record<Borough, AreaRow[]> = {
  Manhattan: MANHATTAN_AREAS,
  Brooklyn: BROOKLYN_AREAS,
  Queens: QUEENS_AREAS,
  Bronx: BRONX_AREAS,
  'Staten Island': STATEN_ISLAND_AREAS,
};
