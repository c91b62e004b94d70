import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { buildingText, readBuildingForm } from '#lib/domain/buildings/building-form';
import { BUILDINGS_PATH, editBuildingPath } from '#lib/domain/buildings/managed-building';
import { spaceIdentity } from '#lib/domain/listings/identity';
import { readTypedSpace, type TypedSpace } from '#lib/domain/listings/typed-space';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { resultOf } from '#lib/gateways/supabase/result';
import { changedFields } from '#lib/server/admin/changed-fields';
import type { Admin } from '#lib/server/admin/current-admin';
import { findBuildingToEdit } from './admin-queries';

const ANOTHER_BUILDING =
  'That is another building’s address, and only its spelling can change here. To move its spaces, edit their listings.';

function readPlace(typed: TypedSpace) {
  const { space } = readTypedSpace(typed, new Date(), ['address']);
  return { ...space, key: spaceIdentity(space).buildingKey };
}

async function chosenPhoto({ database }: Admin, url?: string) {
  if (url === undefined) return {};
  const [photo = null] = await resultOf(database.from('photos').select('file, width, height').eq('source_url', url));
  return { photo };
}

export async function addBuilding(admin: Admin, fields: Record<string, unknown>): Promise<Done> {
  const typed = changedFields(fields);
  const { key, address, borough, neighborhood, neighborhoodSlug, postalCode } = readPlace({
    address: typed.address,
    borough: typed.borough,
    neighborhood: typed.neighborhood,
    postalCode: typed.postal_code,
  });
  const { profile, changes } = readBuildingForm(typed, {}, borough, {});
  const id = await resultOf(
    admin.database.rpc('create_building', {
      place: { key, address, borough, neighborhood, neighborhood_slug: neighborhoodSlug, postal_code: postalCode },
      profile: { ...profile, ...(await chosenPhoto(admin, typed.photo)) },
      changes,
    }),
  );
  return { done: `Added the building at ${address}.`, href: editBuildingPath(id), redirect: editBuildingPath(id) };
}

export async function saveBuilding(admin: Admin, fields: Record<string, unknown>): Promise<Done> {
  const version = parseInput(z.coerce.number().int(), fields.version);
  const building = await findBuildingToEdit(admin, fields.id);
  if (!building) throw new Refusal('This building no longer exists.', { status: 404 });
  const typed = changedFields(fields);
  if (Object.keys(typed).length === 0) throw new Refusal('There is nothing to save: no value has changed.');

  const { borough, facts } = building;
  const { profile, changes, released } = readBuildingForm(typed, buildingText(building), borough, facts);
  if (typed.address !== undefined) {
    const place = readPlace({
      address: typed.address,
      borough: borough ?? '',
      neighborhood: building.neighborhood ?? '',
    });
    if (place.key !== building.key.replace(/^sample:/, '')) throw new Refusal(ANOTHER_BUILDING, { field: 'address' });
    changes.address = place.address;
  }
  await resultOf(
    admin.database.rpc('edit_building', {
      wanted: building.id,
      version,
      profile: { ...profile, ...(await chosenPhoto(admin, typed.photo)) },
      changes,
      released,
    }),
  );
  return { done: `Saved the building at ${building.address}.`, href: editBuildingPath(building.id) };
}

export async function deleteBuilding({ database }: Admin, fields: Record<string, unknown>): Promise<Done> {
  const address = await resultOf(database.rpc('delete_building', { wanted: parseInput(z.guid(), fields.id) }));
  return { done: `Deleted the building at ${address}.`, redirect: BUILDINGS_PATH };
}
