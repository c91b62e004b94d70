import { similarSizes } from '#lib/domain/calculator/matches';
import { ratesBySizeSchema } from '#lib/domain/calculator/shapes';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { PLAUSIBLE } from '#lib/server/listings/plausible-rates';

export async function findRatesBySize(rentable: number) {
  const [min_size, max_size] = similarSizes(rentable);
  return resultOf(anonClient().rpc('rates_by_size', { ...PLAUSIBLE, min_size, max_size }), ratesBySizeSchema);
}
