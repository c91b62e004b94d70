import {
  liveCheckoutOf,
  PAYMENT_SUCCESS_PATH,
  referenceOf,
  spaceOf,
  totalOf,
  type Application,
  type Checkout,
  type CheckoutStart,
} from '#lib/domain/applications/application';
import { APPLICATION_FEE, depositOf } from '#lib/domain/applications/fees';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { settings } from '#lib/gateways/settings';
import { canAskStripe } from '#lib/gateways/stripe';
import { createCheckout, type StripeFailure } from '#lib/gateways/stripe-payments';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerMinute, requestBrand, requestHost } from '#lib/server/http/visitor';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { readApplication, withPayments } from './application-row';
import { hasLapsed } from './lapse';
import { applicationIdOf, paymentUrl } from './payment-links';
import { closeLiveCheckout, findCheckout, recordCheckout, syncCheckout } from './sync-checkout';
import { takesPayment } from './terms';

export const PAYMENT_REQUESTS_PER_MINUTE = 30;
const KEY_IN_USE = 409;
// Enough to find that the last checkout has ended, and to make the next.
const ROUNDS = 3;
const OTHER_TRIES = 10;

const NOTHING_DUE = { sessionId: null, url: null, totalAmount: 0 };

/** The payer comes back to the brand that they left. */
function originOf(headers: Headers) {
  const { protocol, origin } = new URL(settings().SITE_URL);
  return requestBrand(headers) === 'offices' ? `${protocol}//${requestHost(headers)}` : origin;
}

async function createSession(application: Application, checkout: Checkout, origin: string) {
  const { email = '' } = application.answers;
  const seen = await createCheckout({
    checkoutId: checkout.id,
    applicationId: application.id,
    // Stripe asks for an address itself, rather than refusing the session over one that it may not accept.
    email: /^[\w.+-]+@[a-z\d.-]+$/i.test(email) ? email : undefined,
    description: `Application ${referenceOf(application)} for ${spaceOf(application)}`,
    lines: [
      { name: 'Application fee', cents: checkout.fee },
      { name: 'Refundable deposit', cents: checkout.deposit },
    ].filter(({ cents }) => cents > 0),
    successUrl: origin + PAYMENT_SUCCESS_PATH,
    cancelUrl: paymentUrl(origin, application.id),
  }).catch(async (error: StripeFailure) => {
    // Stripe would replay its error for this key. With no answer the key is kept, and finds the same session next time.
    if (error.status && error.status !== KEY_IN_USE) await recordCheckout(checkout.id, { state: 'abandoned' });
    throw error;
  });
  await recordCheckout(checkout.id, seen);
  return seen;
}

async function refuseWhatLapsed(application: Application) {
  if (!(await hasLapsed(application))) return;
  await closeLiveCheckout(application);
  throw new Refusal('This application has lapsed or was replaced, or its space is no longer on the market', {
    status: 409,
  });
}

/** A first try's checkout may still be open in another tab. Should this fail, the schedule closes it. */
async function closeReplacedCheckouts({ id, answers }: Application) {
  const database = serviceClient();
  const unpaid = database.from('applications').select().eq('status', 'awaiting_payment').neq('id', id);
  const rows = await resultOf(
    unpaid
      .eq('email', answers.email?.toLowerCase() ?? '')
      .order('created_at', { ascending: false })
      .limit(OTHER_TRIES),
  );
  for (const other of await withPayments(database, rows))
    if (liveCheckoutOf(other) && (await hasLapsed(other))) await closeLiveCheckout(other);
}

/** A checkout's address leaves the server only while that checkout is the application's one live row. */
async function startCheckout(application: Application, origin: string): Promise<CheckoutStart> {
  const deposit = depositOf(application.answers.refundableDeposit ?? 'no');
  for (let round = 0; round < ROUNDS; round++) {
    const id = await resultOf(
      serviceClient().rpc('begin_checkout', { application: application.id, fee: APPLICATION_FEE, deposit }),
    );
    const found = id && (await findCheckout('id', id));
    if (!found) return NOTHING_DUE;

    const seen = found.checkout.sessionId
      ? await syncCheckout(found.application, found.checkout)
      : await createSession(found.application, found.checkout, origin);
    const { state } = await resultOf(
      serviceClient().from('application_checkouts').select('state').eq('id', id).single(),
    );
    if (state === 'processing') return NOTHING_DUE;
    if (state === 'open' && seen?.url)
      return { sessionId: seen.session_id, url: seen.url, totalAmount: totalOf(found.checkout) / 100 };
  }
  throw new Error('No checkout stayed open');
}

/** Where to pay. Asked again, it gives the same checkout until that one ends, and none once a payment is made. */
export async function openCheckout(token: string, headers: Headers): Promise<CheckoutStart> {
  await limitPerMinute(headers, 'payment', PAYMENT_REQUESTS_PER_MINUTE);
  const id = applicationIdOf(token);
  const application = id && (await readApplication(serviceClient(), id));
  if (!application) throw new Refusal('This payment link is not valid', { status: 404, field: 'token' });
  if (application.status !== 'awaiting_payment') return NOTHING_DUE;

  await refuseWhatLapsed(application);
  await closeReplacedCheckouts(application).catch((error) => logProblem('checkout-not-closed', error));
  if (takesPayment(await readSiteSettings())) return startCheckout(application, originOf(headers));

  await closeLiveCheckout(application);
  await resultOf(
    serviceClient().rpc('submit_without_payment', { application: application.id, can_ask_stripe: canAskStripe() }),
  );
  return NOTHING_DUE;
}
