import { z } from 'zod';
import { freeTimesSchema } from '#lib/domain/tours/shapes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/** For each of these spaces that is on the market. `from` is a day in New York, and today by default. */
export const readFreeTimes = (listing_ids: string[], { from, days }: { from?: string; days?: number } = {}) =>
  resultOf(serviceClient().rpc('free_tour_times', { listing_ids, from_day: from, days }), z.array(freeTimesSchema));
