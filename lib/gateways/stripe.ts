import Stripe from 'stripe';
import { Refusal } from '#lib/domain/refusal';
import { hasStripeKeys, isStripeLive, settings } from './settings';

// With one retry, a call ends well inside a job's slice.
const TIMEOUT_MS = 8_000;
const RETRIES = 1;

/** The key may have been taken away while a checkout was open. */
export const canAskStripe = () => Boolean(settings().STRIPE_SECRET_KEY);

export const mayContactStripe = () => !settings().OFFLINE || Boolean(settings().STRIPE_API_ORIGIN);

export function stripeClient(key = settings().STRIPE_SECRET_KEY) {
  const { STRIPE_API_ORIGIN } = settings();
  if (!key) throw new Error('Stripe is not connected.');
  if (!mayContactStripe()) throw new Error('The site is set to work offline, so Stripe is not contacted.');
  const double = STRIPE_API_ORIGIN ? new URL(STRIPE_API_ORIGIN) : null;
  return new Stripe(key, {
    timeout: TIMEOUT_MS,
    maxNetworkRetries: RETRIES,
    telemetry: false,
    ...(double && {
      host: double.hostname,
      port: double.port || (double.protocol === 'http:' ? 80 : 443),
      protocol: double.protocol === 'http:' ? 'http' : 'https',
    }),
  });
}

export type StripeCheck = { state: 'working' | 'not-set-up' | 'failing'; message: string };

/** Asks Stripe for one checkout, which changes nothing. Null when the key works. The message holds no part of it. */
export async function stripeKeyProblem(key?: string) {
  try {
    await stripeClient(key).checkout.sessions.list({ limit: 1 });
    return null;
  } catch (error) {
    return describeFailure(error);
  }
}

export async function checkStripe(): Promise<StripeCheck> {
  if (!hasStripeKeys()) return { state: 'not-set-up', message: 'To take payments, enter Stripe’s keys under Launch.' };
  const problem = await stripeKeyProblem();
  if (problem) return { state: 'failing', message: problem };
  const mode = isStripeLive() ? 'live mode: payments are real' : 'test mode: no money moves';
  return {
    state: 'working',
    message: `Stripe accepts the secret key, in ${mode}. Only a delivery from Stripe can check the webhook secret.`,
  };
}

/** Opens a checkout that nobody is shown, and ends it. Stripe then sends `checkout.session.expired`, in live mode too. */
export async function provokeEvent() {
  try {
    const { sessions } = stripeClient().checkout;
    const price_data = { currency: 'usd', unit_amount: 100, product_data: { name: 'Webhook test' } };
    const line_items = [{ quantity: 1, price_data }];
    const { id } = await sessions.create({ mode: 'payment', line_items, success_url: settings().SITE_URL });
    await sessions.expire(id);
  } catch (error) {
    throw new Refusal(describeFailure(error));
  }
}

/** Stripe's own messages quote part of the key, or the payer's address, so they are neither logged nor shown. */
export function describeFailure(error: unknown) {
  const { StripeError, StripeAuthenticationError, StripeConnectionError, StripePermissionError } = Stripe.errors;
  if (error instanceof StripeAuthenticationError) return 'Stripe does not accept the site’s secret key.';
  if (error instanceof StripePermissionError) return 'The site’s Stripe key lacks a permission that payments need.';
  if (error instanceof StripeConnectionError) return 'Stripe could not be reached.';
  if (!(error instanceof StripeError)) return error instanceof Error ? error.message : String(error);
  return `Stripe answered ${[error.statusCode, error.code ?? error.rawType, error.param].filter(Boolean).join(' ')}.`;
}
