import { z } from 'zod';
import { entriesOf, type Application } from '#lib/domain/applications/application';
import { isWithheld } from '#lib/domain/applications/disputes';
import { balancesOf, LINES, type Line } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { applicationOf, done, showStripeFailure } from './admin-command';
import { findCheckout, syncCheckout } from './sync-checkout';
import { syncDisputes } from './sync-disputes';

const NO_PAYMENT = 'There is no such payment.';
const lineSchema = z.object({ checkoutId: z.guid(NO_PAYMENT), line: keysOf(LINES) });
const refundSchema = lineSchema.extend({ seenEntries: z.coerce.number().int(), via: z.literal('outside').optional() });
const assignmentSchema = lineSchema.extend({ refundId: z.guid() });

function paymentIn(application: Application, checkoutId: string) {
  const checkout = application.checkouts.find(({ id, state }) => id === checkoutId && state === 'paid');
  if (!checkout) throw new Refusal(NO_PAYMENT, { status: 404 });
  return checkout;
}

/** Stripe is read before any refund, since money may have gone back through its dashboard or the payer's bank. */
async function readAfresh(application: Application, checkoutId: string) {
  const seen = await syncCheckout(application, paymentIn(application, checkoutId)).catch(showStripeFailure);
  if (seen?.state !== 'paid' || !seen.payment_intent)
    throw new Refusal('This was a test payment, made under another Stripe key. No money was taken.', { status: 409 });
  await syncDisputes(checkoutId, seen.payment_intent).catch((error) => logProblem('disputes-not-read', error));
  const now = await findCheckout('id', checkoutId);
  if (now?.checkout.disputes.some(isWithheld))
    throw new Refusal('This payment is disputed, so Stripe takes no refund of it.', { status: 409 });
  return now?.application ?? application;
}

async function refund(checkoutId: string, line: Line, seenEntries: number, isOutside = false) {
  const id = await resultOf(
    serviceClient().rpc('request_refund', {
      checkout: checkoutId,
      of_line: line,
      seen_entries: seenEntries,
      is_outside: isOutside,
    }),
  );
  if (!id)
    throw new Refusal('Nothing was refunded, since the amounts have changed. Reload to see them.', { status: 409 });
  const requested = await findCheckout('id', checkoutId);
  // It is asked for now, and the schedule sends it if this does not.
  if (requested && !isOutside) await syncCheckout(requested.application, requested.checkout).catch(() => null);

  const made = (await findCheckout('id', checkoutId))?.checkout.refunds.find((one) => one.id === id);
  if (!made || made.state === 'failed')
    throw new Refusal(`The refund failed: ${made?.failure ?? 'it was not stored'}`, { status: 409 });
  return made;
}

/** `seenEntries` ties the press to the amount that its button showed. */
export async function refundLine(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { checkoutId, line, seenEntries, via } = parseInput(refundSchema, input);
  if (via) paymentIn(application, checkoutId);
  else await readAfresh(application, checkoutId);

  const { amount, state } = await refund(checkoutId, line, seenEntries, Boolean(via));
  return done(application, (name) => {
    const what = `${money(amount)} of the ${line} of ${name}`;
    if (via) return `Recorded that ${what} was paid back without Stripe.`;
    return state === 'succeeded' ? `Refunded ${what}.` : `Asked Stripe to refund ${what}. It has not confirmed yet.`;
  });
}

/** After a decline. It says what happened, and never throws: a deposit that could not go back stays listed as owed. */
export async function returnDeposit(application: Application) {
  const depositOf = (checkoutId: string, of: Application) =>
    balancesOf(entriesOf(of, checkoutId)).find(({ line, held }) => line === 'deposit' && held > 0);
  const payment = application.checkouts.find(({ id, isDuplicate }) => !isDuplicate && depositOf(id, application));
  if (!payment) return '';
  try {
    const now = await readAfresh(application, payment.id);
    if (!depositOf(payment.id, now)) return 'Its deposit had been refunded already.';
    const { amount, state } = await refund(payment.id, 'deposit', entriesOf(now, payment.id).length);
    return `${money(amount)} of deposit ${state === 'succeeded' ? 'was refunded' : 'is being refunded'}.`;
  } catch (error) {
    if (error instanceof Refusal) return `The deposit has not been refunded. ${error.message}`;
    logProblem('deposit-not-returned', error);
    return 'The refund of its deposit could not be confirmed.';
  }
}

export async function assignRefund(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { checkoutId, refundId, line } = parseInput(assignmentSchema, input);
  const made = paymentIn(application, checkoutId).refunds.find(({ id }) => id === refundId);
  if (made?.reason !== 'stripe') throw new Refusal('Only a refund made at Stripe can be moved.', { status: 404 });
  await resultOf(serviceClient().rpc('assign_refund', { checkout: checkoutId, refund: refundId, to_line: line }));
  return done(application, (name) => `Counted a refund of ${money(made.amount)} against the ${line} of ${name}.`);
}
