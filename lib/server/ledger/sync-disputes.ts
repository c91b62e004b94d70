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
