import { overdueCutoff } from '#lib/domain/conversations/working-days';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { deleteLooseAttachments } from './attachments';

export async function tendConversations(now: Date) {
  await resultOf(serviceClient().rpc('return_passed_conversations'));
  await resultOf(serviceClient().rpc('tell_of_overdue', { cutoff: overdueCutoff(now) }));
}

/** The privacy page states this period. */
export async function forgetOldMessages(now: Date) {
  const { application_retention_days } = await readSiteSettings();
  await resultOf(serviceClient().rpc('forget_old_messages', { retention_days: application_retention_days }));
  await deleteLooseAttachments(now);
}
