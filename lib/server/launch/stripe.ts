import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { signingSecretSchema, stripeKeySchema } from '#lib/domain/launch/forms';
import { done, open, stepHref, type Step } from '#lib/domain/launch/steps';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { hasStripeKeys, isLoopback, isStripeLive, settings } from '#lib/gateways/settings';
import { mayContactStripe, provokeEvent, stripeKeyProblem } from '#lib/gateways/stripe';
import { connect, UNCHECKED } from './connect';
import { proofOf, prove } from './proofs';

const PATIENCE_MS = 8_000;
const PAUSE_MS = 400;

/** A webhook belongs to one account and mode, and delivers to one address. */
function webhook() {
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, SITE_URL } = settings();
  return [STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, SITE_URL];
}

const eventSchema = z.object({ livemode: z.boolean().default(false) });

/** For an event whose signature was good. One from test mode says nothing of the live webhook. */
export async function noteSignedEvent(body: Buffer) {
  if (eventSchema.parse(JSON.parse(body.toString())).livemode === isStripeLive()) await prove('stripe', webhook());
}

export async function stripeStep(isSelling: boolean, isLive: boolean): Promise<Step> {
  const { at, isOutdated } = await proofOf('stripe', webhook());
  if (!isSelling) {
    const says = `Nothing is sold: no application fee is charged, and promotions have no price.`;
    return { state: 'not-needed', says: at ? `${says} A signed event has arrived.` : says, at };
  }
  if (!hasStripeKeys())
    return open('You have set something on sale, but nobody can pay without both of Stripe’s keys.');
  if (isOutdated) return open('A key or the site’s address has changed since Stripe’s last signed event.');
  if (!at) return open('No signed event has arrived from Stripe.');
  if (!isStripeLive() && !isLoopback(settings().SITE_URL))
    return open('The webhook works, but in test mode, where anyone can pay with a test card. Enter the live keys.');
  const problem = isLive && (await stripeKeyProblem());
  return problem ? open(problem) : done(`A signed event arrived, in ${isStripeLive() ? 'live' : 'test'} mode.`, at);
}

export async function saveStripeKey(input: unknown) {
  const { secret } = parseInput(stripeKeySchema, input);
  return connect('stripe-key', { STRIPE_SECRET_KEY: secret }, async () => {
    if (!mayContactStripe()) return UNCHECKED;
    const problem = await stripeKeyProblem(secret);
    if (problem) throw new Refusal(`${problem} Nothing was saved.`, { field: 'secret' });
    return 'Stripe accepts it.';
  });
}

export async function saveSigningSecret(input: unknown) {
  const { secret } = parseInput(signingSecretSchema, input);
  return connect(
    'stripe-webhook',
    { STRIPE_WEBHOOK_SECRET: secret },
    async () => 'Stripe’s next event will show whether it is right.',
  );
}

export async function testWebhook() {
  if (!hasStripeKeys()) throw new Refusal('Enter both of Stripe’s keys first.');
  const before = await proofOf('stripe', webhook());
  await provokeEvent();
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(PAUSE_MS)) {
    const { at } = await proofOf('stripe', webhook());
    if (at !== before.at) return { done: 'A signed event arrived from Stripe.', href: stepHref('stripe') };
  }
  throw new Refusal(
    `No event with this signing secret came within ${PATIENCE_MS / 1000} seconds. Reload in a minute, or look at the webhook’s deliveries in Stripe.`,
  );
}
