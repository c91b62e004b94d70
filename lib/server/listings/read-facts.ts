import { z } from 'zod';
import { readTextFacts } from '#lib/domain/facts/read-text';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';

const BATCH_SIZE = 300;

const unreadSchema = z.array(
  z.object({ id: z.string(), description: z.string().nullable(), amenities: z.array(z.string()) }),
);

/**
 * An import brings the facts of its descriptions along. This reads those of any other listing, the last changed first,
 * so that searches find them. Where there are many, as after an upgrade, jobs carry on.
 */
export async function readWaitingFacts() {
  const database = serviceClient();
  const unread = await resultOf(database.rpc('unread_listings', { take: BATCH_SIZE }), unreadSchema);
  if (unread.length === 0) return;
  const readings = unread.map((listing) => ({ ...listing, facts: readTextFacts(listing) }));
  await resultOf(database.rpc('store_text_facts', { readings }));
  if (unread.length === BATCH_SIZE) await queueJob('read-facts', crypto.randomUUID(), {});
}
