import { z } from 'zod';
import { landlordListSchema, workspaceSchema } from '#lib/domain/landlords/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { containing } from '#lib/gateways/supabase/containing';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

const PAGE_SIZE = 25;

/** Where a landlord's mail goes, oldest member first. There is none until someone has accepted an invitation. */
export async function memberAddresses(landlordId: string) {
  const members = await resultOf(
    serviceClient().from('landlord_members').select('email').eq('landlord_id', landlordId).order('joined_at'),
  );
  return members.map(({ email }) => email);
}

export async function readLandlord({ database }: Admin, id: string) {
  if (!z.uuid().safeParse(id).success) return null;
  const [row] = await resultOf(database.from('landlords').select().eq('id', id));
  return row
    ? { id, name: row.name, isReviewed: row.is_reviewed, isSample: row.is_sample, version: row.version }
    : null;
}

export type Landlord = NonNullable<Awaited<ReturnType<typeof readLandlord>>>;

export async function listLandlords({ database }: Admin, text: string, page: number) {
  const query = { pattern: containing(text), skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE };
  return { ...(await resultOf(database.rpc('admin_landlords', query), landlordListSchema)), page, pageSize: PAGE_SIZE };
}

/** The sheets that are this landlord's, and those that are nobody's and could be. */
export async function readSourceChoices({ database }: Admin, landlordId: string) {
  const sheets = () =>
    database.from('sources').select('id, name, is_sample').eq('is_manual', false).is('removed_at', null).order('name');
  const [owned, free] = await Promise.all([
    resultOf(sheets().eq('landlord_id', landlordId)),
    resultOf(sheets().is('landlord_id', null).eq('is_sample', false)),
  ]);
  return { owned: owned.map(({ is_sample, ...source }) => ({ ...source, isSample: is_sample })), free };
}

/** The landlord of which an address is a member, or to which the desk has invited it. */
export const workspaceOf = (address: string) =>
  resultOf(serviceClient().rpc('landlord_of_address', { address }), workspaceSchema.nullable());
