import type { Application } from '#lib/domain/applications/application';
import { isStripeLive } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';

/**
 * It may no longer be paid for: its space has gone, its private data was deleted, its applicant has applied for the
 * space again, or the money would be real for a sample.
 */
export async function hasLapsed({ id, listing }: Application) {
  if (listing?.isSample && isStripeLive()) return true;
  return !(await resultOf(serviceClient().rpc('can_still_apply', { application: id })));
}
