import type { Application } from '#lib/domain/applications/application';
import { standingOf } from '#lib/domain/applications/standing';
import { isStripeLive } from '#lib/gateways/settings';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { takesPayment } from './terms';

/** It may no longer be paid for: its space has gone, its private data was deleted, or the money would be real for a sample. */
export async function hasLapsed({ id, listing }: Application) {
  if (listing?.isSample && isStripeLive()) return true;
  return !(await resultOf(serviceClient().rpc('can_still_apply', { application: id })));
}

/** The applicant's page, the admin's page and mail all start from this. */
export const readStanding = async (application: Application) =>
  standingOf(application, {
    takesPayment: takesPayment(await readSiteSettings()),
    hasLapsed: application.status === 'awaiting_payment' && (await hasLapsed(application)),
  });
