import Stripe from 'stripe';
import { hasStripeKeys, isStripeLive, settings } from './settings';

// With one retry, a call ends well inside a job's slice.
const TIMEOUT_MS = 8_000;
const RETRIES = 1;

/** The key may have been taken away while a checkout was open. */
export const canAskStripe = () => Boolean(settings().STRIPE_SECRET_KEY);

export function stripeClient() {
  const { STRIPE_SECRET_KEY, STRIPE_API_ORIGIN, OFFLINE } = settings();
  if (!STRIPE_SECRET_KEY) throw new Error('Stripe is not connected.');
  if (OFFLINE && !STRIPE_API_ORIGIN) throw new Error('The site is set to work offline, so Stripe is not contacted.');
  const double = STRIPE_API_ORIGIN ? new URL(STRIPE_API_ORIGIN) : null;
  return new Stripe(STRIPE_SECRET_KEY, {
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

/** Asks Stripe for one checkout, which changes nothing. It never throws, and its message holds no part of a key. */
export async function checkStripe(): Promise<StripeCheck> {
  if (!hasStripeKeys())
    return { state: 'not-set-up', message: 'To take payments, whoever runs the server must give it Stripe’s keys.' };
  try {
    await stripeClient().checkout.sessions.list({ limit: 1 });
    const mode = isStripeLive() ? 'live mode: payments are real' : 'test mode: no money moves';
    return {
      state: 'working',
      message: `Stripe accepts the secret key, in ${mode}. Only a delivery from Stripe can check the webhook secret.`,
    };
  } catch (error) {
    return { state: 'failing', message: describeFailure(error) };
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
