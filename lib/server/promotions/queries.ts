import { z } from 'zod';
import type { Promotion } from '#lib/domain/promotions/promotion';
import { broughtSchema, offerSchema } from '#lib/domain/promotions/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { readPage } from '#lib/gateways/supabase/read-page';
import { resultOf } from '#lib/gateways/supabase/result';
import { isMember, type Actor, type Member } from '#lib/server/landlords/current-member';
import { readAccounts } from '#lib/server/ledger/read-accounts';

const PAGE_SIZE = 25;

async function withPayments(rows: Row<'promotions'>[]) {
  const ids = rows.map(({ id }) => id);
  const accountOf = await readAccounts(serviceClient(), 'promotion_id', ids);
  return rows.map((row): Promotion => ({
    ...accountOf(row.id),
    landlordId: row.landlord_id,
    landlordName: row.landlord_name,
    listingId: row.listing_id,
    title: row.title,
    brand: row.brand,
    days: row.days,
    cents: row.cents,
    area: row.area,
    state: row.state,
    reason: row.reason,
    heldUntil: row.held_until,
    startsAt: row.starts_at,
    endsAt: row.ends_at,
    needsAttention: row.needs_attention,
    createdAt: row.created_at,
  }));
}

export async function readPromotion(id: string) {
  const [promotion] = await withPayments(await resultOf(serviceClient().from('promotions').select().eq('id', id)));
  return promotion;
}

/** A member finds only their landlord's. */
export async function findPromotion(actor: Actor, id: unknown) {
  const wanted = z.guid().safeParse(id).data;
  const promotion = wanted === undefined ? undefined : await readPromotion(wanted);
  return isMember(actor) && promotion?.landlordId !== actor.landlord.id ? undefined : promotion;
}

/** Newest first, less those that were never paid. For the desk, any that need attention lead. */
export async function listPromotions(actor: Actor, page: number) {
  const all = serviceClient().from('promotions').select('*', { count: 'exact' }).neq('state', 'released');
  const query = isMember(actor)
    ? all.eq('landlord_id', actor.landlord.id)
    : all.order('needs_attention', { ascending: false });
  const { rows, total } = await readPage(query.order('created_at', { ascending: false }), page, PAGE_SIZE);
  return { promotions: await withPayments(rows), paging: { page, total, pageSize: PAGE_SIZE } };
}

export async function hasPromotions(landlordId: string) {
  const own = serviceClient().from('promotions').select('id').eq('landlord_id', landlordId).neq('state', 'released');
  return (await resultOf(own.limit(1))).length > 0;
}

export const readOffer = ({ landlord }: Member, listing: string) =>
  resultOf(serviceClient().rpc('promotion_offer', { listing, landlord: landlord.id }), offerSchema);

/** Null until it has started. */
export const readBrought = ({ id }: Promotion) =>
  resultOf(serviceClient().rpc('promotion_figures', { promotion: id }), broughtSchema.nullable());
