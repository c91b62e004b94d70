import { readEvent } from '#lib/gateways/stripe-payments';
import { findCheckout, syncCheckout } from './sync-checkout';
import { syncDisputes } from './sync-disputes';

/** One Stripe account may serve other things than this site, so an event about another's payment is accepted and left. */
export async function receiveEvent(body: Buffer, signature: string) {
  const subject = readEvent(body, signature);
  if (!subject?.id) return;
  const found = await findCheckout(subject.by, subject.id);
  if (!found) return;
  await syncCheckout(found.application, found.checkout);
  if (subject.isDispute) await syncDisputes(found.checkout.id, subject.id);
}
