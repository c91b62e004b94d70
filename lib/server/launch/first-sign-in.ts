import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { adminOf } from '#lib/server/admin/current-admin';
import { requestClient } from '#lib/server/admin/session';

/** Where an admin who has just signed in goes, unless they asked for a page: the first time, to the launch page. */
export async function landingPage(usual: string) {
  const admin = await adminOf(await requestClient());
  if (!admin) return usual;
  const first = serviceClient().from('user_roles').update({ has_signed_in: true });
  const marked = await resultOf(first.match({ user_id: admin.id, has_signed_in: false }).select('user_id'));
  return marked.length > 0 ? '/admin/launch' : usual;
}
