import { z } from 'zod';
import { readAddressQuery } from '#lib/domain/places/address-query';
import { censusOf } from '#lib/domain/records/demographics';
import { PERMITS_PER_PAGE, type PermitFilters } from '#lib/domain/records/permit-search';
import { buildingRecordsSchema, permitResultsSchema } from '#lib/domain/records/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { rowSchemas } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

const RECENT_PERMITS = 8;

export async function findPermits(asked: PermitFilters, page: number) {
  const filters = { ...asked, ...readAddressQuery(asked.q) };
  const paging = { skip: (page - 1) * PERMITS_PER_PAGE, take: PERMITS_PER_PAGE };
  return resultOf(anonClient().rpc('search_permits', { filters, ...paging }), permitResultsSchema);
}

// Which building a record belongs to, and whether that has a page, goes by the listings and the settings.
export const getLatestPermits = cached('latest-permits', ['records', 'listings', 'settings'], () => findPermits({}, 1));

export const getBuildingRecords = cached(
  'building-records',
  ['records', 'listings', 'settings'],
  async (slug: string) =>
    resultOf(
      anonClient().rpc('building_records', { page_slug: slug, take: RECENT_PERMITS }),
      buildingRecordsSchema.nullable(),
    ),
);

const censusResult = z.array(
  rowSchemas.census_figures().extend({ figures: z.record(z.string(), z.number().nullable()) }),
);

export const getCensus = cached('census', 'records', async () =>
  censusOf(await resultOf(anonClient().from('census_figures').select().order('area_code'), censusResult)),
);
