import { createHash } from 'node:crypto';
import { newYorkDate } from '#lib/domain/calendar';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { queueJob } from '#lib/server/jobs/queue-job';

/** Finding who is due reads every listing, so it is done daily, and again when a source is switched on or imported. */
export async function queueContactRound(now: Date) {
  const asking = await resultOf(
    serviceClient().from('sources').select('id, imported_at').eq('asks_contacts', true).order('id'),
  );
  if (asking.length === 0) return;
  const sources = createHash('sha256').update(JSON.stringify(asking)).digest('base64url');
  await queueJob('ask-contacts', `${newYorkDate(now)}:${sources}`, {}, now);
}

export async function askContacts() {
  await resultOf(serviceClient().rpc('ask_contacts'));
}
