import { z } from 'zod';
import { BUILDINGS_PER_PAGE, type BuildingFilters, type Directory } from '#lib/domain/buildings/directory';
import { buildingSummarySchema } from '#lib/domain/buildings/shapes';
import { readAddressQuery } from '#lib/domain/places/address-query';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import { sitemapEntriesSchema } from '#lib/domain/site/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { listingsSchema, transitOf } from '#lib/server/listings/listing-row';
import { placeSchema } from '#lib/server/listings/row-schema';
import { cached } from '#lib/server/site/cache';

const SPACES_SHOWN = 60;

const placed = buildingSummarySchema.extend({ place: placeSchema });

const toBuilding = <Row extends z.infer<typeof placed>>({ place, ...row }: Row) => ({
  ...row,
  ...transitOf(place),
  mapLatitude: place.map_latitude,
  mapLongitude: place.map_longitude,
  isApproximate: place.is_approximate,
});

const directoryResult = z.object({
  total: z.number(),
  buildings: z.array(placed.extend({ yearBuilt: z.number().nullable(), floors: z.number().nullable() })),
});

export async function findBuildings(asked: BuildingFilters, page: number): Promise<Directory> {
  const filters = { ...asked, ...readAddressQuery(asked.q), borough: boroughBySlug(asked.borough ?? '')?.name };
  const paging = { skip: (page - 1) * BUILDINGS_PER_PAGE, take: BUILDINGS_PER_PAGE };
  const { total, buildings } = await resultOf(
    anonClient().rpc('search_buildings', { filters, ...paging }),
    directoryResult,
  );
  return { total, buildings: buildings.map(toBuilding) };
}

export const getDirectory = cached('directory', ['listings', 'settings', 'records'], () => findBuildings({}, 1));

const pageResult = z.object({ building: placed, current: listingsSchema, past: listingsSchema }).nullable();

export const getBuildingPage = cached('building-page', ['listings', 'settings'], async (slug: string) => {
  const page = await resultOf(anonClient().rpc('building_page', { page_slug: slug, take: SPACES_SHOWN }), pageResult);
  return page && { ...page, building: toBuilding(page.building) };
});

export const getBuildingSitemapEntries = async (slice: { skip: number; take: number }) =>
  resultOf(anonClient().rpc('building_sitemap_entries', slice), sitemapEntriesSchema);
