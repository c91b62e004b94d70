import { z } from 'zod';
import { money } from '#lib/domain/ledger/money';
import { parseInput } from '#lib/domain/parse-input';
import { promotionPath, type Promotion } from '#lib/domain/promotions/promotion';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { pressRefund } from '#lib/server/ledger/refund';
import { checkAccount, syncCheckout } from '#lib/server/ledger/sync-checkout';
import { findPromotion } from './queries';

const idSchema = z.object({ id: z.string() });
const REFUND_NEWS = {
  requested: 'is to be refunded. Stripe has not confirmed yet',
  pending: 'is being refunded',
  succeeded: 'was refunded',
  failed: 'could not be refunded, and is still owed',
};

async function promotionOf(admin: Admin, input: unknown) {
  const promotion = await findPromotion(admin, parseInput(idSchema, input).id);
  if (!promotion) throw new Refusal('There is no such promotion.', { status: 404 });
  return promotion;
}

const nameOf = ({ title }: Promotion) => `the promotion of ${title}`;

export async function refundPromotion(admin: Admin, input: unknown) {
  const promotion = await promotionOf(admin, input);
  const { say } = await pressRefund(promotion, input);
  const hasStopped = promotion.state === 'running' && (await promotionOf(admin, input)).state !== 'running';
  return { done: say(nameOf(promotion)) + (hasStopped ? ' It has stopped.' : ''), href: promotionPath(promotion) };
}

/** It stops even while Stripe is away, and the schedule then sends the refund. */
export async function stopPromotion(admin: Admin, input: unknown) {
  const promotion = await promotionOf(admin, input);
  // A refund in Stripe's dashboard may have stopped it already.
  const sync = () => Promise.allSettled(promotion.checkouts.map((checkout) => syncCheckout(checkout)));
  await sync();
  if (!(await resultOf(serviceClient().rpc('stop_promotion', { promotion: promotion.id }))))
    throw new Refusal('It is not running. Reload to see where it stands.', { status: 409 });
  await sync();

  const refund = (await promotionOf(admin, input)).checkouts[0]?.refunds.find(({ reason }) => reason === 'unused');
  const news = refund ? `${money(refund.amount)} ${REFUND_NEWS[refund.state]}` : 'No whole day was left to refund';
  return { done: `Stopped ${nameOf(promotion)}. ${news}.`, href: promotionPath(promotion) };
}

export async function checkPromotion(admin: Admin, input: unknown) {
  const promotion = await promotionOf(admin, input);
  await checkAccount(promotion);
  return { done: `Checked ${nameOf(promotion)} with Stripe.`, href: promotionPath(promotion) };
}
