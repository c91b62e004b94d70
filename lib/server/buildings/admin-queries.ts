import { z } from 'zod';
import type { ManagedBuildingFilters } from '#lib/domain/buildings/managed-building';
import { buildingToEditSchema, managedBuildingSchema } from '#lib/domain/buildings/shapes';
import { ADMIN_PAGE_SIZE } from '#lib/domain/listings/list-filters';
import { readAddressQuery } from '#lib/domain/places/address-query';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

const adminBuildingsResult = z.object({ total: z.number(), buildings: z.array(managedBuildingSchema) });

export async function findManagedBuildings({ database }: Admin, asked: ManagedBuildingFilters, page: number) {
  const filters = { ...asked, ...readAddressQuery(asked.q) };
  const paging = { skip: (page - 1) * ADMIN_PAGE_SIZE, take: ADMIN_PAGE_SIZE };
  return resultOf(database.rpc('admin_buildings', { filters, ...paging }), adminBuildingsResult);
}

export async function findBuildingToEdit({ database }: Admin, id: unknown) {
  const wanted = z.guid().safeParse(id).data;
  return wanted ? await resultOf(database.rpc('admin_building', { wanted }), buildingToEditSchema.nullable()) : null;
}
