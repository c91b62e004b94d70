import { readEvent } from '#lib/gateways/stripe-payments';
import { findCheckout } from './read-accounts';
import { syncCheckout } from './sync-checkout';
import { lookForDisputes, syncDisputes } from './sync-disputes';

/** One Stripe account may serve other things than this site, so an event about another's payment is accepted and left. */
export async function receiveEvent(body: Buffer, signature: string) {
  const subject = readEvent(body, signature);
  if (!subject?.id) return;
  const checkout = await findCheckout(subject.by, subject.id);
  if (!checkout) return;
  const seen = await syncCheckout(checkout);
  if (subject.isDispute) await syncDisputes(checkout.id, subject.id);
  // A dispute's event that came before this one named a payment that was not known yet, and was left.
  else if (subject.by === 'session_id' && seen?.state === 'paid' && seen.payment_intent)
    await lookForDisputes(checkout.id, seen.payment_intent);
}
