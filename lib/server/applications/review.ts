import { z } from 'zod';
import { adminPath, liveCheckoutOf, referenceOf, type Application } from '#lib/domain/applications/application';
import { isWithheld } from '#lib/domain/applications/disputes';
import { money } from '#lib/domain/applications/fees';
import { parseInput } from '#lib/domain/parse-input';
import { Refusal } from '#lib/domain/refusal';
import { canAskStripe } from '#lib/gateways/stripe';
import { StripeFailure } from '#lib/gateways/stripe-payments';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { readApplication } from './application-row';
import { closeLiveCheckout, findCheckout, syncCheckout } from './sync-checkout';
import { syncDisputes } from './sync-disputes';

const MISSING = 'There is no such application.';
const idSchema = z.object({ id: z.guid(MISSING) });
const decisionSchema = z.object({
  decision: z.enum(['approved', 'declined'], 'Choose to approve or to decline.'),
  version: z.coerce.number().int(),
});
const refundSchema = z.object({ checkoutId: z.guid('There is no such payment.') });

async function applicationOf({ database }: Admin, input: unknown) {
  const application = await readApplication(database, parseInput(idSchema, input).id);
  if (!application) throw new Refusal(MISSING, { status: 404 });
  return application;
}

/** The record of changes outlives an application's private data, so it names the reference and not the person. */
const done = (application: Application, write: (name: string) => string) => ({
  done: write(`application ${referenceOf(application)}`),
  href: adminPath(application),
});

function showStripeFailure(error: unknown): never {
  throw error instanceof StripeFailure ? new Refusal(`${error.message} Please try again.`, { status: 409 }) : error;
}

export async function decideApplication(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { decision, version } = parseInput(decisionSchema, input);
  await closeLiveCheckout(application).catch(showStripeFailure);
  const change = { application: application.id, decision, seen_version: version, admin_email: admin.email };
  await resultOf(serviceClient().rpc('decide_application', { ...change, can_ask_stripe: canAskStripe() }));
  const isLeftOpen = liveCheckoutOf(application) && !canAskStripe();
  const warning = isLeftOpen ? ' Its checkout could not be closed, so look for a payment in Stripe’s dashboard.' : '';
  return done(application, (name) => `${decision === 'approved' ? 'Approved' : 'Declined'} ${name}.${warning}`);
}

/** Stripe is read first, since the deposit may have gone back through its dashboard. */
export async function refundDeposit(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { checkoutId } = parseInput(refundSchema, input);
  const checkout = application.checkouts.find(({ id, state }) => id === checkoutId && state === 'paid');
  if (!checkout) throw new Refusal('There is no such payment.', { status: 404 });

  if (checkout.disputes.some(isWithheld))
    throw new Refusal('This payment is disputed, and the bank has taken the money back already.', { status: 409 });
  const seen = await syncCheckout(application, checkout).catch(showStripeFailure);
  if (seen?.state !== 'paid')
    throw new Refusal('This was a test payment, made under another Stripe key. No money was taken.', { status: 409 });
  const refundId = await resultOf(serviceClient().rpc('request_refund', { checkout: checkoutId }));
  if (!refundId) throw new Refusal('Nothing is left to refund. Reload to see the refunds so far.', { status: 409 });
  // It is asked for now, and the schedule sends it if this does not.
  await syncCheckout(application, checkout).catch(() => null);

  const refund = (await findCheckout('id', checkoutId))?.checkout.refunds.find(({ id }) => id === refundId);
  if (!refund || refund.state === 'failed')
    throw new Refusal(`The refund failed: ${refund?.failure ?? 'it was not stored'}`, { status: 409 });
  const amount = money(refund.amount);
  return done(application, (name) =>
    refund.state === 'succeeded'
      ? `Refunded ${amount} of ${name}.`
      : `Asked Stripe to refund ${amount} of ${name}. It has not confirmed yet.`,
  );
}

export async function checkWithStripe(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  for (const checkout of application.checkouts) {
    const seen = await syncCheckout(application, checkout).catch(showStripeFailure);
    if (seen?.payment_intent) await syncDisputes(checkout.id, seen.payment_intent).catch(showStripeFailure);
  }
  return done(application, (name) => `Checked ${name} with Stripe.`);
}

export async function purgeApplication(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  await resultOf(serviceClient().rpc('purge_application', { application: application.id }));
  return done(application, (name) => `Deleted the identity numbers and documents of ${name}.`);
}
