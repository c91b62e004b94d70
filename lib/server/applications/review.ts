import { z } from 'zod';
import { liveCheckoutOf } from '#lib/domain/ledger/checkout';
import { addressSchema } from '#lib/domain/applications/form';
import { parseInput } from '#lib/domain/parse-input';
import { canAskStripe } from '#lib/gateways/stripe';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { applicationOf, done } from './admin-command';
import { returnDeposit } from './refunds';
import { checkAccount, closeLiveCheckout, showStripeFailure } from '#lib/server/ledger/sync-checkout';

const versionSchema = z.object({ version: z.coerce.number().int() });
const decisionSchema = versionSchema.extend({
  decision: z.enum(['approved', 'declined'], 'Choose to approve or to decline.'),
});

export async function decideApplication(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { decision, version } = parseInput(decisionSchema, input);
  await closeLiveCheckout(application).catch(showStripeFailure);
  const change = { application: application.id, decision, seen_version: version, admin_email: admin.email };
  await resultOf(serviceClient().rpc('decide_application', { ...change, can_ask_stripe: canAskStripe() }));
  const isLeftOpen = liveCheckoutOf(application) && !canAskStripe();
  const notes = [
    isLeftOpen && 'Its checkout could not be closed, so look for a payment in Stripe’s dashboard.',
    decision === 'declined' && (await returnDeposit(application)),
  ];
  const verb = decision === 'approved' ? 'Approved' : 'Declined';
  return done(application, (name) => [`${verb} ${name}.`, ...notes].filter(Boolean).join(' '));
}

export async function readdressApplication(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  const { email } = parseInput(addressSchema, input);
  const { version } = parseInput(versionSchema, input);
  await resultOf(
    serviceClient().rpc('readdress_application', {
      application: application.id,
      address: email,
      seen_version: version,
    }),
  );
  return done(application, (name) =>
    application.decidedAt ? `Queued the decision on ${name} again.` : `Saved the e-mail address of ${name}.`,
  );
}

export async function checkWithStripe(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  await checkAccount(application);
  return done(application, (name) => `Checked ${name} with Stripe.`);
}

export async function purgeApplication(admin: Admin, input: unknown) {
  const application = await applicationOf(admin, input);
  await resultOf(serviceClient().rpc('purge_application', { application: application.id }));
  return done(application, (name) => `Deleted the identity numbers and documents of ${name}.`);
}
