import { z } from 'zod';
import { pageStateSchema, replyTimeSchema } from '#lib/domain/landlord-pages/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import type { Actor, Member } from '#lib/server/landlords/current-member';

const MOST_WAITING = 50;

/** Null until the landlord has saved one. */
export const readPageState = ({ database }: Actor, landlordId: string) =>
  resultOf(
    database.from('landlord_pages').select().eq('landlord_id', landlordId).maybeSingle(),
    pageStateSchema.nullable(),
  );

export const readReplyTime = ({ landlord }: Member) =>
  resultOf(serviceClient().rpc('reply_time', { landlord: landlord.id }), replyTimeSchema);

const ownerSchema = z.object({ landlord: z.object({ name: z.string() }) });

export async function waitingPages({ database }: Admin) {
  const waiting = database.from('landlord_pages').select('*, landlord:landlords(name)').eq('is_waiting', true);
  const rows = await resultOf(waiting.order('proposed_at').limit(MOST_WAITING));
  return rows.map((row) => ({ landlordName: ownerSchema.parse(row).landlord.name, page: pageStateSchema.parse(row) }));
}
