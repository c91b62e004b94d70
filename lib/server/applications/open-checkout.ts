import {
  PAYMENT_SUCCESS_PATH,
  referenceOf,
  spaceOf,
  type Application,
  type CheckoutStart,
} from '#lib/domain/applications/application';
import { isFree, priceOf } from '#lib/domain/applications/fees';
import { checkoutRequestSchema } from '#lib/domain/applications/form';
import type { Checkout } from '#lib/domain/ledger/checkout';
import { LINES, totalOf } from '#lib/domain/ledger/ledger';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { canAskStripe } from '#lib/gateways/stripe';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { limitPerMinute } from '#lib/server/http/visitor';
import { payerOrigin } from '#lib/server/ledger/payer-origin';
import { closeLiveCheckout, createSession, syncCheckout } from '#lib/server/ledger/sync-checkout';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { findPayment } from './application-row';
import { paymentToken, paymentUrl, requireToken } from './payment-links';
import { hasLapsed } from './standing';
import { takesPayment } from './terms';

export const PAYMENT_REQUESTS_PER_MINUTE = 30;
// Enough to find that the last checkout has ended, and to make the next.
const ROUNDS = 3;

const NOTHING_DUE = { sessionId: null, url: null, totalAmount: 0 };

function openSession(application: Application, checkout: Checkout, origin: string) {
  const { email = '' } = application.answers;
  return createSession({
    checkoutId: checkout.id,
    account: { kind: 'application', id: application.id },
    // Stripe asks for an address itself, rather than refusing the session over one that it may not accept.
    email: /^[\w.+-]+@[a-z\d.-]+$/i.test(email) ? email : undefined,
    description: `Application ${referenceOf(application)} for ${spaceOf(application)}`,
    lines: [
      { name: LINES.fee, cents: checkout.fee },
      { name: LINES.deposit, cents: checkout.deposit },
    ].filter(({ cents }) => cents > 0),
    successUrl: origin + PAYMENT_SUCCESS_PATH,
    cancelUrl: paymentUrl(origin, paymentToken(application.id)),
  });
}

async function refuseWhatLapsed(application: Application) {
  if (!(await hasLapsed(application))) return;
  await closeLiveCheckout(application);
  throw new Refusal('This application has lapsed, or its space is no longer on the market', { status: 409 });
}

/** A checkout's address leaves the server only while that checkout is the application's one live row. */
async function startCheckout(application: Application, origin: string): Promise<CheckoutStart> {
  for (let round = 0; round < ROUNDS; round++) {
    const id = await resultOf(serviceClient().rpc('begin_checkout', { application: application.id }));
    const found = id && (await findPayment('id', id));
    if (!found) return NOTHING_DUE;

    const seen = found.checkout.sessionId
      ? await syncCheckout(found.checkout)
      : await openSession(found.application, found.checkout, origin);
    const { state } = await resultOf(serviceClient().from('checkouts').select('state').eq('id', id).single());
    if (state === 'processing') return NOTHING_DUE;
    if (state === 'open' && seen?.url)
      return { sessionId: seen.session_id, url: seen.url, totalAmount: totalOf(found.checkout) / 100 };
  }
  throw new Error('No checkout stayed open');
}

/** Where to pay. Asked again, it gives the same checkout until that one ends, and none once a payment is made. */
export async function openCheckout(input: unknown, headers: Headers): Promise<CheckoutStart> {
  const { token, refundableDeposit: choice } = parseInput(checkoutRequestSchema, input);
  await limitPerMinute(headers, 'payment', PAYMENT_REQUESTS_PER_MINUTE);
  const { application } = await requireToken(token);
  if (application.status !== 'awaiting_payment') return NOTHING_DUE;

  await refuseWhatLapsed(application);
  if (choice) await resultOf(serviceClient().rpc('choose_deposit', { application: application.id, choice }));
  const price = priceOf({ ...application, ...(choice && { answers: { refundableDeposit: choice } }) });
  if (takesPayment(await readSiteSettings()) && !isFree(price)) return startCheckout(application, payerOrigin(headers));

  await closeLiveCheckout(application);
  await resultOf(
    serviceClient().rpc('submit_without_payment', { application: application.id, can_ask_stripe: canAskStripe() }),
  );
  return NOTHING_DUE;
}
