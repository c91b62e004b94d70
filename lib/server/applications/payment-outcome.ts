import { outcomeOf } from '#lib/domain/applications/outcome';
import { liveCheckoutOf, type Checkout } from '#lib/domain/ledger/checkout';
import { logProblem } from '#lib/gateways/log';
import { canAskStripe } from '#lib/gateways/stripe';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { limitPerMinute } from '#lib/server/http/visitor';
import { followConnections } from '#lib/server/keys/connections';
import { findPayment, readApplication } from './application-row';
import { PAYMENT_REQUESTS_PER_MINUTE } from './open-checkout';
import { followToken, paymentToken } from './payment-links';
import { readStanding } from './standing';
import { askStripe, recordCheckout } from '#lib/server/ledger/sync-checkout';

const SESSION_ID = /^cs_\w{1,250}$/;

async function findLink(query: URLSearchParams) {
  const sessionId = query.get('session_id') ?? '';
  if (!SESSION_ID.test(sessionId)) return followToken(query.get('token') ?? '');
  const application = (await findPayment('session_id', sessionId))?.application;
  return application && { application, token: paymentToken(application.id), isOwn: true };
}

type Link = NonNullable<Awaited<ReturnType<typeof findLink>>>;

const describe = async (link: Link) => outcomeOf(link, await readStanding(link.application));

/** The payer often arrives before the webhook does. Coming back proves nothing, so Stripe is asked. */
async function confirm(link: Link, checkout: Checkout, sessionId: string, headers: Headers) {
  const known = await describe(link);
  let isPaid = false;
  try {
    await limitPerMinute(headers, 'payment', PAYMENT_REQUESTS_PER_MINUTE);
    const seen = await askStripe(checkout, sessionId);
    isPaid = seen.state === 'paid';
    await recordCheckout(checkout.id, seen);
    const application = (await readApplication(serviceClient(), link.application.id)) ?? link.application;
    return await describe({ ...link, application });
  } catch (error) {
    logProblem('payment-not-confirmed', error, { checkout: checkout.id });
    return { ...known, state: isPaid ? 'unrecorded' : 'unconfirmed' } as const;
  }
}

/** What the outcome pages show, by a `session_id` or a `token`. It never throws: the visitor may just have paid. */
export async function readPaymentOutcome(query: URLSearchParams, headers: Headers) {
  try {
    const link = await findLink(query);
    if (!link) return { state: 'unknown' } as const;
    const { application } = link;
    const live = liveCheckoutOf(application);
    // Without the key, only someone whom Stripe sent back is told that their payment could not be checked.
    await followConnections();
    const shouldAsk = application.status === 'awaiting_payment' && (canAskStripe() || query.has('session_id'));
    return await (live?.sessionId && shouldAsk ? confirm(link, live, live.sessionId, headers) : describe(link));
  } catch (error) {
    logProblem('payment-not-found', error);
    return { state: 'unavailable' } as const;
  }
}
