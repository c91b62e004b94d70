// Unlike the rest of e2e, this folder is type-checked, so that the double cannot drift from the SDK's shapes.
import { randomUUID } from 'node:crypto';
import type Stripe from 'stripe';

export type Intent = Pick<Stripe.PaymentIntent, 'id' | 'object' | 'amount' | 'status'>;
export type Refund = Pick<
  Stripe.Refund,
  'id' | 'object' | 'amount' | 'status' | 'payment_intent' | 'metadata' | 'failure_reason'
>;
export type Session = Pick<
  Stripe.Checkout.Session,
  'id' | 'object' | 'status' | 'payment_status' | 'url' | 'success_url' | 'cancel_url' | 'customer_email' | 'expires_at'
> & { amount_total: number; payment_intent: Intent['id'] | null };
export type Dispute = Pick<Stripe.Dispute, 'id' | 'object' | 'amount' | 'status' | 'reason' | 'payment_intent'> & {
  evidence_details: Pick<Stripe.Dispute.EvidenceDetails, 'due_by'>;
};
type Charge = Pick<Stripe.Charge, 'id' | 'object' | 'payment_intent'>;
export type Line = Pick<Stripe.LineItem, 'description' | 'amount_total'>;
export type Event = Pick<Stripe.Event, 'id' | 'object' | 'type'> & {
  data: { object: Session | Refund | Dispute | Charge };
};

export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly body: Stripe.StripeRawError,
  ) {
    super(body.message);
  }
}

export const invalid = (message: string, code?: string) =>
  new Rejection(code === 'resource_missing' ? 404 : 400, { type: 'invalid_request_error', message, code });

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

/** What a Stripe account holds, and what payers, banks and its owner can do to it. Each change adds its events. */
export class Account {
  sessions: Session[] = [];
  lines = new Map<string, Line[]>();
  intents: Intent[] = [];
  refunds: Refund[] = [];
  disputes: Dispute[] = [];
  events: Event[] = [];
  /** The status that a new refund has. */
  refundStatus: 'succeeded' | 'pending' = 'succeeded';

  private emit(type: Event['type'], object: Event['data']['object']) {
    this.events.push({ id: newId('evt'), object: 'event', type, data: { object: structuredClone(object) } });
  }

  session(id: string) {
    const session = this.sessions.find((one) => one.id === id);
    if (!session) throw invalid(`No such checkout.session: ${id}`, 'resource_missing');
    return session;
  }

  intent(id: string | null) {
    const intent = this.intents.find((one) => one.id === id);
    if (!intent) throw invalid(`No such payment_intent: ${id}`, 'resource_missing');
    return intent;
  }

  open(
    origin: string,
    lines: Line[],
    given: Pick<Session, 'success_url' | 'cancel_url' | 'customer_email' | 'expires_at'>,
  ) {
    const id = newId('cs_test');
    const session: Session = {
      ...given,
      id,
      object: 'checkout.session',
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      amount_total: lines.reduce((sum, line) => sum + line.amount_total, 0),
      url: `${origin}/pay/${id}`,
    };
    this.sessions.push(session);
    this.lines.set(id, lines);
    return session;
  }

  private end(id: string, status: 'complete' | 'expired') {
    const session = this.session(id);
    if (session.status !== 'open') throw invalid('This session is not open.');
    session.status = status;
    session.url = null;
    return session;
  }

  expire(id: string) {
    const session = this.end(id, 'expired');
    this.emit('checkout.session.expired', session);
    return session;
  }

  /** A card pays at once. A bank debit completes the session unpaid, and waits for `settle`. */
  pay(id: string, method: 'card' | 'bank' = 'card') {
    const session = this.end(id, 'complete');
    const status = method === 'card' ? 'succeeded' : 'processing';
    const intent: Intent = { id: newId('pi'), object: 'payment_intent', amount: session.amount_total, status };
    this.intents.push(intent);
    session.payment_intent = intent.id;
    session.payment_status = method === 'card' ? 'paid' : 'unpaid';
    this.emit('checkout.session.completed', session);
    return session;
  }

  settle(id: string, clears: boolean) {
    const session = this.session(id);
    this.intent(session.payment_intent).status = clears ? 'succeeded' : 'requires_payment_method';
    session.payment_status = clears ? 'paid' : 'unpaid';
    this.emit(`checkout.session.async_payment_${clears ? 'succeeded' : 'failed'}`, session);
  }

  refundsOf(intentId: string | null) {
    return this.refunds.filter(({ payment_intent }) => payment_intent === intentId);
  }

  refund(intentId: string | null, amount: number, metadata: Stripe.Metadata = {}) {
    const intent = this.intent(intentId);
    const taken = this.refundsOf(intentId).reduce((sum, one) => sum + (one.status === 'failed' ? 0 : one.amount), 0);
    if (this.disputes.some((one) => one.payment_intent === intentId && !/^(won|warning_)/.test(one.status)))
      throw invalid('The charge has been charged back.', 'charge_disputed');
    if (intent.status !== 'succeeded' || taken + amount > intent.amount)
      throw invalid('The refund is greater than the unrefunded amount.', 'amount_too_large');
    const status = this.refundStatus;
    const refund: Refund = { id: newId('re'), object: 'refund', amount, status, payment_intent: intent.id, metadata };
    this.refunds.push(refund);
    this.emit('refund.created', refund);
    this.emit('charge.refunded', { id: newId('ch'), object: 'charge', payment_intent: intent.id });
    return refund;
  }

  settleRefund(refund: Refund, status: 'succeeded' | 'failed') {
    refund.status = status;
    if (status === 'failed') refund.failure_reason = 'expired_or_canceled_card';
    this.emit(status === 'failed' ? 'refund.failed' : 'refund.updated', refund);
  }

  /** A payer may dispute a part, or what was refunded already. */
  dispute(intentId: string | null, dueBy: Date, amount = this.intent(intentId).amount) {
    const { id } = this.intent(intentId);
    const dispute: Dispute = {
      id: newId('du'),
      object: 'dispute',
      amount,
      status: 'needs_response',
      reason: 'product_not_received',
      payment_intent: id,
      evidence_details: { due_by: dueBy.getTime() / 1000 },
    };
    this.disputes.push(dispute);
    this.emit('charge.dispute.created', dispute);
    return dispute;
  }

  settleDispute(dispute: Dispute, status: 'under_review' | 'won' | 'lost') {
    dispute.status = status;
    this.emit(status === 'under_review' ? 'charge.dispute.updated' : 'charge.dispute.closed', dispute);
  }
}
