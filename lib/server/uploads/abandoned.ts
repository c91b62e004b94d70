import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { removeParts } from './part-files';

const ABANDONED_AFTER_MS = 3_600_000;
const BATCH = 150;

/** Files go before their rows, so that a crash between the two leaves no file that nothing names. */
export async function deleteAbandonedUploads(now: Date) {
  const before = new Date(now.getTime() - ABANDONED_AFTER_MS).toISOString();
  const parts = () => serviceClient().from('upload_parts');
  const old = await resultOf(
    parts().select('upload_id, part, created_at').lt('created_at', before).order('created_at').limit(BATCH),
  );
  await removeParts(old);
  for (const part of old) await resultOf(parts().delete().match(part));
}
