import { DAYS_TO_CONFIRM, MAILS_A_DAY, SPACES_IN_A_MAIL } from '#lib/domain/alerts/subscription';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { isLoopback, settings } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';
import { readSiteSettings } from '#lib/server/site/site-settings';

const SLICE_MS = 5_000;
const SLICE = { batch_size: 100, max_queued: 200, mails_a_day: MAILS_A_DAY, max_spaces: SPACES_IN_A_MAIL };

/** CAN-SPAM forbids commercial mail without a postal address. A site on loopback is only being tried. */
export const isNewsHeld = ({ postal_address }: SiteSettings) => !postal_address && !isLoopback(settings().SITE_URL);

export async function queueDueBulletins(now: Date) {
  await resultOf(serviceClient().rpc('tidy_subscriptions', { days_to_confirm: DAYS_TO_CONFIRM }));
  const isAnyoneDue = await resultOf(serviceClient().rpc('open_news_round', { mails_a_day: MAILS_A_DAY }));
  // Two of these jobs may run at once: their slices take turns.
  if (isAnyoneDue && !isNewsHeld(await readSiteSettings())) await queueJob('bulletins', now.toISOString(), {});
}

/** Whoever is still due afterwards is taken up by the next minute's job. */
export async function compileBulletins() {
  const deadline = Date.now() + SLICE_MS;
  let lookedAt;
  do lookedAt = await resultOf(serviceClient().rpc('compile_bulletins', SLICE));
  while (lookedAt > 0 && Date.now() < deadline);
}
