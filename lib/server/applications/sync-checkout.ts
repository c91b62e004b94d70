import {
  liveCheckoutOf,
  type Application,
  type Checkout,
  type CheckoutState,
  type Refund,
} from '#lib/domain/applications/application';
import { canAskStripe } from '#lib/gateways/stripe';
import {
  createRefund,
  expireCheckout,
  readCheckout,
  readRefunds,
  type SeenCheckout,
  type SeenRefund,
  type StripeFailure,
} from '#lib/gateways/stripe-payments';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readApplication, toRefund } from './application-row';
import { hasLapsed } from './standing';

const SESSION_LIFE_MS = 24 * 3600_000;
const OPENING_LIMIT_MS = 3600_000;

const ageOf = ({ createdAt }: Checkout) => Date.now() - Date.parse(createdAt);

type Seen = Partial<Omit<SeenCheckout, 'url'>> & { state: CheckoutState; refunds?: SeenRefund[] };

export const recordCheckout = (id: string, { state, session_id, payment_intent, refunds }: Seen) =>
  resultOf(
    serviceClient().rpc('record_checkout', { checkout: id, seen: { state, session_id, payment_intent, refunds } }),
  );

/** Undefined for a checkout that this site did not make. */
export async function findCheckout(by: 'id' | 'session_id' | 'payment_intent', value: string) {
  const database = serviceClient();
  const [row] = await resultOf(database.from('application_checkouts').select('id, application_id').eq(by, value));
  const application = row && (await readApplication(database, row.application_id));
  const checkout = application?.checkouts.find(({ id }) => id === row?.id);
  return application && checkout && { application, checkout };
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
export async function syncCheckout({ status }: Application, checkout: Checkout, closes = false) {
  if (!checkout.sessionId) return null;
  const seen = await askStripe(
    checkout,
    checkout.sessionId,
    closes || checkout.isOutdated || status !== 'awaiting_payment',
  );
  await recordCheckout(checkout.id, seen);
  if (seen.state === 'paid' && seen.payment_intent) {
    const unsent = serviceClient()
      .from('application_refunds')
      .select()
      .eq('checkout_id', checkout.id)
      .eq('state', 'requested');
    for (const row of await resultOf(unsent)) await sendRefund(checkout.id, seen.payment_intent, toRefund(row));
  }
  return seen;
}

/** So that nothing is charged for an application that no longer needs it. Without Stripe's key, nothing can be done. */
export async function closeLiveCheckout(application: Application) {
  const live = liveCheckoutOf(application);
  if (live && canAskStripe()) await syncCheckout(application, live, true);
}

/** Checks would pile up unrun while the key is away. */
export async function queueCheckoutChecks() {
  if (canAskStripe()) await resultOf(serviceClient().rpc('queue_checkout_checks'));
}

export async function reconcileCheckout(id: string) {
  const found = await findCheckout('id', id);
  if (!found) return;
  const { application, checkout } = found;
  if (checkout.state === 'opening' && ageOf(checkout) > OPENING_LIMIT_MS)
    await recordCheckout(id, { state: 'abandoned' });
  await syncCheckout(application, checkout, await hasLapsed(application));
}
