import { z } from 'zod';
import type { Application } from '#lib/domain/applications/application';
import { entriesOf } from '#lib/domain/ledger/checkout';
import { balancesOf, type Entry } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { logProblem } from '#lib/gateways/log';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { readLedger } from '#lib/server/ledger/read-ledger';
import { checkRefundable, paymentIn, pressRefund, refund } from '#lib/server/ledger/refund';
import { applicationOf, done } from './admin-command';

const assignmentSchema = z.object({ checkoutId: z.string(), refundId: z.guid(), line: z.enum(['fee', 'deposit']) });

export async function refundLine(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { line, say } = await pressRefund(application, input);
  return done(application, (name) => say(`the ${line} of ${name}`));
}

/** After a decline. It says what happened, and never throws: a deposit that could not go back stays listed as owed. */
export async function returnDeposit(application: Application) {
  const depositIn = (entries: Entry[]) => balancesOf(entries).find(({ line, held }) => line === 'deposit' && held > 0);
  const payment = application.checkouts.find(
    ({ id, isDuplicate }) => !isDuplicate && depositIn(entriesOf(application, id)),
  );
  if (!payment) return '';
  try {
    await checkRefundable(payment);
    const entries = entriesOf({ ledger: await readLedger(serviceClient(), [application.id]) }, payment.id);
    if (!depositIn(entries)) return 'Its deposit had been refunded already.';
    const { amount, state } = await refund(payment.id, 'deposit', entries.length);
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
