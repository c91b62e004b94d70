import { liveCheckoutOf } from '#lib/domain/ledger/checkout';
import { logProblem } from '#lib/gateways/log';
import type { Member } from '#lib/server/landlords/current-member';
import { syncCheckout } from '#lib/server/ledger/sync-checkout';
import { findPromotion } from './queries';

/** The payer often comes back before the webhook does. Coming back proves nothing, so Stripe is asked. */
export async function followPromotion(member: Member, id: string) {
  const known = await findPromotion(member, id);
  const live = known && liveCheckoutOf(known);
  if (!live) return known && { promotion: known, isConfirmed: true };
  const isConfirmed = await syncCheckout(live).then(
    () => true,
    (error) => (logProblem('payment-not-confirmed', error, { checkout: live.id }), false),
  );
  return { promotion: (await findPromotion(member, id)) ?? known, isConfirmed };
}
