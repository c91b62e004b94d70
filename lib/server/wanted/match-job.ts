import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';

const SLICE_MS = 5_000;

export async function queueMatching(now: Date) {
  // Instances that look in the same minute queue one job.
  const minute = now.toISOString().slice(0, 16);
  if (await resultOf(serviceClient().rpc('has_unmatched_posts'))) await queueJob('match-posts', minute, {});
}

/** Posts that are still due afterwards come first in the next minute's job. */
export async function matchPosts() {
  const deadline = Date.now() + SLICE_MS;
  let hasMore;
  do hasMore = await resultOf(serviceClient().rpc('match_wanted_posts'));
  while (hasMore && Date.now() < deadline);
}
