import { z } from 'zod';
import type { Account, Checkout } from '#lib/domain/ledger/checkout';
import { isWithheld } from '#lib/domain/ledger/disputes';
import { LINES, type Line } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { keysOf } from '#lib/domain/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { findCheckout } from './read-accounts';
import { showStripeFailure, syncCheckout } from './sync-checkout';
import { lookForDisputes } from './sync-disputes';

const NO_PAYMENT = 'There is no such payment.';
const pressSchema = z.object({
  checkoutId: z.guid(NO_PAYMENT),
  line: keysOf(LINES),
  seenEntries: z.coerce.number().int(),
  via: z.literal('outside').optional(),
});

export function paymentIn({ checkouts }: Account, checkoutId: string) {
  const checkout = checkouts.find(({ id, state }) => id === checkoutId && state === 'paid');
  if (!checkout) throw new Refusal(NO_PAYMENT, { status: 404 });
  return checkout;
}

/** Stripe is read before any refund, since money may have gone back through its dashboard or the payer's bank. */
export async function checkRefundable(payment: Checkout) {
  const seen = await syncCheckout(payment).catch(showStripeFailure);
  if (seen?.state !== 'paid' || !seen.payment_intent)
    throw new Refusal('This was a test payment, made under another Stripe key. No money was taken.', { status: 409 });
  await lookForDisputes(payment.id, seen.payment_intent);
  if ((await findCheckout('id', payment.id))?.disputes.some(isWithheld))
    throw new Refusal('This payment is disputed, so Stripe takes no refund of it.', { status: 409 });
}

export async function refund(checkoutId: string, line: Line, seenEntries: number, isOutside = false) {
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
  if (requested && !isOutside) await syncCheckout(requested).catch(() => null);

  const made = (await findCheckout('id', checkoutId))?.refunds.find((one) => one.id === id);
  if (!made || made.state === 'failed')
    throw new Refusal(`The refund failed: ${made?.failure ?? 'it was not stored'}`, { status: 409 });
  return made;
}

/** An admin's refund button. `seenEntries` ties the press to the amount that it showed, and `say` words what came of it. */
export async function pressRefund(account: Account, input: unknown) {
  const { checkoutId, line, seenEntries, via } = parseInput(pressSchema, input);
  const payment = paymentIn(account, checkoutId);
  if (!via) await checkRefundable(payment);

  const { amount, state } = await refund(checkoutId, line, seenEntries, Boolean(via));
  function say(bought: string) {
    const what = `${money(amount)} of ${bought}`;
    if (via) return `Recorded that ${what} was paid back without Stripe.`;
    return state === 'succeeded' ? `Refunded ${what}.` : `Asked Stripe to refund ${what}. It has not confirmed yet.`;
  }
  return { line, say };
}
