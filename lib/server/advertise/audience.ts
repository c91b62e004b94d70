import { AUDIENCE_DAYS, audienceSchema, FEWEST_VISITS, type Audience } from '#lib/domain/advertise/audience';
import { addDays } from '#lib/domain/calendar';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { cached } from '#lib/server/site/cache';

/** For the whole days before `today`. Null while it is too small to call an audience. */
export async function readAudience(today: string): Promise<Audience | null> {
  const lastDay = addDays(today, -1);
  const period = { first_day: addDays(today, -AUDIENCE_DAYS), last_day: lastDay };
  const counts = await resultOf(serviceClient().rpc('site_audience', period), audienceSchema);
  return counts.visits >= FEWEST_VISITS ? { ...counts, lastDay } : null;
}

// Past days do not change with the listings, so an import need not count them again.
export const getAudience = cached('audience', 'settings', readAudience);
