import Stripe from 'stripe';
import { z } from 'zod';
import type { CheckoutState, Refund } from '#lib/domain/ledger/checkout';
import type { Dispute } from '#lib/domain/ledger/shapes';
import { Refusal } from '#lib/domain/refusal';
import { settings } from './settings';
import { describeFailure, stripeClient } from './stripe';

/** What Stripe says, in the shape that `record_checkout` takes. `id` is ours, on a refund that we asked for. */
export type SeenRefund = {
  id: string | null;
  stripe_id: string | null;
  state: Refund['state'];
  amount_cents: number;
  failure: string | null;
};
export type SeenCheckout = {
  state: CheckoutState;
  session_id: string;
  payment_intent: string | null;
  url: string | null;
};

/** `status` is absent when no answer came, and then the request may or may not have been carried out. */
export class StripeFailure extends Error {
  readonly status?: number;

  constructor(cause: unknown) {
    super(describeFailure(cause));
    this.status = cause instanceof Stripe.errors.StripeError ? cause.statusCode : undefined;
  }
}

async function ask<Reply>(request: (stripe: Stripe) => Promise<Reply>) {
  try {
    return await request(stripeClient());
  } catch (error) {
    throw new StripeFailure(error);
  }
}

const idOf = (thing: string | { id: string } | null) => (typeof thing === 'string' ? thing : (thing?.id ?? null));

/** A bank debit leaves its session complete and unpaid both while it clears and after it has failed. */
function stateOf({ status, payment_status, payment_intent }: Stripe.Checkout.Session): CheckoutState {
  if (payment_status === 'paid') return 'paid';
  if (status === 'open') return 'open';
  if (status === 'expired') return 'expired';
  const intent = typeof payment_intent === 'object' ? payment_intent?.status : undefined;
  return intent === 'requires_payment_method' || intent === 'canceled' ? 'failed' : 'processing';
}

const toCheckout = (session: Stripe.Checkout.Session): SeenCheckout => ({
  state: stateOf(session),
  session_id: session.id,
  payment_intent: idOf(session.payment_intent),
  url: session.url,
});

function toRefund({ id, status, amount, metadata, failure_reason }: Stripe.Refund): SeenRefund {
  const hasFailed = status === 'failed' || status === 'canceled';
  return {
    id: z.guid().safeParse(metadata?.refund_id).data ?? null,
    stripe_id: id,
    state: hasFailed ? 'failed' : status === 'succeeded' ? 'succeeded' : 'pending',
    amount_cents: amount,
    failure: hasFailed ? (failure_reason ?? status).replaceAll('_', ' ') : null,
  };
}

export type Order = {
  checkoutId: string;
  account: { kind: 'application' | 'promotion'; id: string };
  email?: string;
  description: string;
  lines: { name: string; cents: number }[];
  successUrl: string;
  cancelUrl: string;
  /** From 30 minutes to a day away. Stripe's default is a day. */
  expiresAt?: string;
};

/** Nothing here depends on the clock, since a repeated key must bring the same parameters. */
export function createCheckout(order: Order) {
  const { checkoutId, account, email, description, lines, successUrl, cancelUrl, expiresAt } = order;
  const metadata = { [`${account.kind}_id`]: account.id };
  const session: Stripe.Checkout.SessionCreateParams = {
    mode: 'payment',
    line_items: lines.map(({ name, cents }) => ({
      quantity: 1,
      price_data: { currency: 'usd', unit_amount: cents, product_data: { name, description } },
    })),
    // Always dollars, so that a refund is of the amount that was disclosed.
    adaptive_pricing: { enabled: false },
    customer_email: email,
    client_reference_id: account.id,
    metadata,
    payment_intent_data: { metadata, description },
    // Stripe fills in the braces, which must not be encoded.
    success_url: `${successUrl}?session_id={CHECKOUT_SESSION_ID}`,
    cancel_url: cancelUrl,
    expires_at: expiresAt ? Math.floor(Date.parse(expiresAt) / 1000) : undefined,
  };
  return ask((stripe) => stripe.checkout.sessions.create(session, { idempotencyKey: checkoutId })).then(toCheckout);
}

export const readCheckout = (sessionId: string) =>
  ask((stripe) => stripe.checkout.sessions.retrieve(sessionId, { expand: ['payment_intent'] })).then(toCheckout);

/** Stripe refuses when the session has just been paid, so read it again afterwards. */
export async function expireCheckout(sessionId: string) {
  await ask((stripe) => stripe.checkout.sessions.expire(sessionId)).catch((error: StripeFailure) => {
    if (error.status !== 400) throw error;
  });
}

/** Oldest first. */
export async function readRefunds(paymentIntent: string) {
  const { data } = await ask((stripe) => stripe.refunds.list({ payment_intent: paymentIntent, limit: 100 }));
  return data.map(toRefund).reverse();
}

export function createRefund(paymentIntent: string, { id, amount, reason }: Refund) {
  const refund: Stripe.RefundCreateParams = {
    payment_intent: paymentIntent,
    amount,
    metadata: { refund_id: id },
    reason: reason === 'duplicate' ? 'duplicate' : undefined,
  };
  return ask((stripe) => stripe.refunds.create(refund, { idempotencyKey: id })).then(toRefund);
}

export async function readDisputes(paymentIntent: string): Promise<Dispute[]> {
  const { data } = await ask((stripe) => stripe.disputes.list({ payment_intent: paymentIntent, limit: 100 }));
  return data.map(({ id, status, amount, reason, evidence_details: { due_by } }) => ({
    id,
    status,
    amount,
    reason: reason.replaceAll('_', ' '),
    // Stripe gives 0 when the bank takes no answer.
    dueAt: due_by ? new Date(due_by * 1000).toISOString() : null,
  }));
}

/** Which checkout a signed event is about, or null for a kind that does not matter here. */
export function readEvent(body: Buffer, signature: string) {
  const secret = settings().STRIPE_WEBHOOK_SECRET;
  if (!secret) throw new Refusal('This site has no webhook secret to check a signature with.');
  let event: Stripe.Event;
  try {
    event = Stripe.webhooks.constructEvent(body, signature, secret);
  } catch {
    throw new Refusal('The signature is not valid.');
  }

  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.async_payment_failed':
    case 'checkout.session.expired':
      return { by: 'session_id', id: event.data.object.id } as const;
    case 'charge.refunded':
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
      return { by: 'payment_intent', id: idOf(event.data.object.payment_intent) } as const;
    case 'charge.dispute.created':
    case 'charge.dispute.updated':
    case 'charge.dispute.closed':
      return { by: 'payment_intent', id: idOf(event.data.object.payment_intent), isDispute: true } as const;
    default:
      return null;
  }
}
