import {
  liveCheckoutOf,
  type Account,
  type Checkout,
  type CheckoutState,
  type Refund,
} from '#lib/domain/ledger/checkout';
import { Refusal } from '#lib/domain/refusal';
import { canAskStripe } from '#lib/gateways/stripe';
import {
  createCheckout,
  createRefund,
  expireCheckout,
  readCheckout,
  readRefunds,
  type Order,
  type SeenCheckout,
  type SeenRefund,
  StripeFailure,
} from '#lib/gateways/stripe-payments';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findCheckout, toRefund } from './read-accounts';
import { lookForDisputes, syncDisputes } from './sync-disputes';

const SESSION_LIFE_MS = 24 * 3600_000;
const OPENING_LIMIT_MS = 3600_000;
const KEY_IN_USE = 409;

const ageOf = ({ createdAt }: Checkout) => Date.now() - Date.parse(createdAt);

type Seen = Partial<Omit<SeenCheckout, 'url'>> & { state: CheckoutState; refunds?: SeenRefund[] };

export const recordCheckout = (id: string, { state, session_id, payment_intent, refunds }: Seen) =>
  resultOf(
    serviceClient().rpc('record_checkout', { checkout: id, seen: { state, session_id, payment_intent, refunds } }),
  );

/** Opens a checkout at Stripe. Asked again, it finds the same one. */
export async function createSession(order: Order) {
  const seen = await createCheckout(order).catch(async (error: StripeFailure) => {
    // Stripe would replay its error for this key. With no answer the key is kept, and finds the same session next time.
    if (error.status && error.status !== KEY_IN_USE) await recordCheckout(order.checkoutId, { state: 'abandoned' });
    throw error;
  });
  await recordCheckout(order.checkoutId, seen);
  return seen;
}

/** Stripe was told, and did not do it. After any other failure it may have, so the same key is sent again later. */
const wasRefused = ({ status }: StripeFailure) => status === 400 || status === 402 || status === 403 || status === 404;

async function sendRefund(checkoutId: string, paymentIntent: string, refund: Refund) {
  const seen = await createRefund(paymentIntent, refund).catch((error: StripeFailure): SeenRefund => {
    if (!wasRefused(error)) throw error;
    return { id: refund.id, stripe_id: null, state: 'failed', amount_cents: refund.amount, failure: error.message };
  });
  await recordCheckout(checkoutId, { state: 'paid', refunds: [seen] });
}

/** A session made under an earlier key is unknown to this one. It is let go only when it can take no real money. */
const lookUp = (checkout: Checkout, sessionId: string) =>
  readCheckout(sessionId).catch((error: StripeFailure): SeenCheckout => {
    const isOver = sessionId.startsWith('cs_test_') || (checkout.state === 'open' && ageOf(checkout) > SESSION_LIFE_MS);
    if (error.status !== 404 || !isOver) throw error;
    return { state: 'expired', session_id: sessionId, payment_intent: null, url: null };
  });

/** Everything that Stripe says of a checkout and its refunds. `closes` first expires one that is still open. */
export async function askStripe(checkout: Checkout, sessionId: string, closes = false) {
  let seen = await lookUp(checkout, sessionId);
  if (closes && seen.state === 'open') {
    await expireCheckout(sessionId);
    seen = await readCheckout(sessionId);
  }
  return {
    ...seen,
    refunds: seen.state === 'paid' && seen.payment_intent ? await readRefunds(seen.payment_intent) : [],
  };
}

/**
 * Webhooks, pages, admins and the schedule all come here. An event only says where to look, so its order and its
 * repeats cannot matter. Refunds are listed before any is sent, so one whose reply was lost is not sent twice.
 */
export async function syncCheckout(checkout: Checkout, closes = false) {
  if (!checkout.sessionId) return null;
  const isWanted = () => resultOf(serviceClient().rpc('is_checkout_wanted', { checkout: checkout.id }));
  const seen = await askStripe(
    checkout,
    checkout.sessionId,
    closes || (checkout.state !== 'paid' && !(await isWanted())),
  );
  await recordCheckout(checkout.id, seen);
  if (seen.state === 'paid' && seen.payment_intent) {
    const unsent = serviceClient().from('refunds').select().eq('checkout_id', checkout.id).eq('state', 'requested');
    for (const row of await resultOf(unsent)) await sendRefund(checkout.id, seen.payment_intent, toRefund(row));
  }
  return seen;
}

/** So that nothing is charged for what no longer needs it. Without Stripe's key, nothing can be done. */
export async function closeLiveCheckout(account: Account) {
  const live = liveCheckoutOf(account);
  if (live && canAskStripe()) await syncCheckout(live, true);
}

export function showStripeFailure(error: unknown): never {
  throw error instanceof StripeFailure ? new Refusal(`${error.message} Please try again.`, { status: 409 }) : error;
}

/** For an admin, who may be looking for a refund or a dispute whose event was lost. */
export async function checkAccount({ checkouts }: Account) {
  for (const checkout of checkouts) {
    const seen = await syncCheckout(checkout).catch(showStripeFailure);
    if (seen?.payment_intent) await syncDisputes(checkout.id, seen.payment_intent).catch(showStripeFailure);
  }
}

/** Checks would pile up unrun while the key is away. */
export async function queueCheckoutChecks() {
  if (canAskStripe()) await resultOf(serviceClient().rpc('queue_checkout_checks'));
}

export async function reconcileCheckout(id: string) {
  const checkout = await findCheckout('id', id);
  if (!checkout) return;
  if (checkout.state === 'opening' && ageOf(checkout) > OPENING_LIMIT_MS)
    await recordCheckout(id, { state: 'abandoned' });
  const isSettled =
    checkout.state === 'paid' && !checkout.refunds.some(({ state }) => state === 'requested' || state === 'pending');
  const seen = await syncCheckout(checkout).catch((error: StripeFailure) => {
    if (!isSettled || error.status !== 404) throw error;
  });
  if (seen?.state === 'paid' && seen.payment_intent) await lookForDisputes(id, seen.payment_intent);
  // A payment under an earlier key is not followed for ever, unless real money has yet to go back.
  else if (checkout.state === 'paid')
    await resultOf(serviceClient().from('checkouts').update({ check_at: null }).eq('id', id));
}
