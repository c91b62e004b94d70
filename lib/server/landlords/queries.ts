import { z } from 'zod';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';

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
