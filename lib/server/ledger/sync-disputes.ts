import { logProblem } from '#lib/gateways/log';
import { readDisputes } from '#lib/gateways/stripe-payments';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** Apart from `syncCheckout`, so that a restricted key which cannot read disputes still takes payments. */
export async function syncDisputes(checkout: string, paymentIntent: string) {
  const seen_at = new Date().toISOString();
  await resultOf(
    serviceClient().rpc('record_disputes', { checkout, seen_at, seen: await readDisputes(paymentIntent) }),
  );
}

/** For work that must go on whether or not disputes can be read. */
export const lookForDisputes = (checkout: string, paymentIntent: string) =>
  syncDisputes(checkout, paymentIntent).catch((error) => logProblem('disputes-not-read', error));
