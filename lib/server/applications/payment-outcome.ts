import { outcomeOf } from '#lib/domain/applications/outcome';
import { liveCheckoutOf, type Application, type Checkout } from '#lib/domain/applications/application';
import { logProblem } from '#lib/gateways/log';
import { canAskStripe } from '#lib/gateways/stripe';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { limitPerMinute } from '#lib/server/http/visitor';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { readApplication } from './application-row';
import { hasLapsed } from './lapse';
import { PAYMENT_REQUESTS_PER_MINUTE } from './open-checkout';
import { applicationIdOf, paymentToken } from './payment-links';
import { askStripe, findCheckout, recordCheckout } from './sync-checkout';
import { takesPayment } from './terms';

const SESSION_ID = /^cs_\w{1,250}$/;

async function findApplication(query: URLSearchParams) {
  const sessionId = query.get('session_id') ?? '';
  if (SESSION_ID.test(sessionId)) return (await findCheckout('session_id', sessionId))?.application;
  const id = applicationIdOf(query.get('token') ?? '');
  return id ? readApplication(serviceClient(), id) : undefined;
}

const describe = async (application: Application) => ({
  ...outcomeOf(application, {
    takesPayment: takesPayment(await readSiteSettings()),
    hasLapsed: application.status === 'awaiting_payment' && (await hasLapsed(application)),
  }),
  token: paymentToken(application.id),
});

/** The payer often arrives before the webhook does. Coming back proves nothing, so Stripe is asked. */
async function confirm(application: Application, checkout: Checkout, sessionId: string, headers: Headers) {
  const known = await describe(application);
  let isPaid = false;
  try {
    await limitPerMinute(headers, 'payment', PAYMENT_REQUESTS_PER_MINUTE);
    const seen = await askStripe(checkout, sessionId);
    isPaid = seen.state === 'paid';
    await recordCheckout(checkout.id, seen);
    return await describe((await readApplication(serviceClient(), application.id)) ?? application);
  } catch (error) {
    logProblem('payment-not-confirmed', error, { checkout: checkout.id });
    return { ...known, state: isPaid ? 'unrecorded' : 'unconfirmed' } as const;
  }
}

/** What the outcome pages show, by a `session_id` or a `token`. It never throws: the visitor may just have paid. */
export async function readPaymentOutcome(query: URLSearchParams, headers: Headers) {
  try {
    const application = await findApplication(query);
    if (!application) return { state: 'unknown' } as const;
    const live = liveCheckoutOf(application);
    // Without the key, only someone whom Stripe sent back is told that their payment could not be checked.
    const shouldAsk = application.status === 'awaiting_payment' && (canAskStripe() || query.has('session_id'));
    return await (live?.sessionId && shouldAsk
      ? confirm(application, live, live.sessionId, headers)
      : describe(application));
  } catch (error) {
    logProblem('payment-not-found', error);
    return { state: 'unavailable' } as const;
  }
}
