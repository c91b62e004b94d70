import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from './current-admin';

/** Adds to the record of who changed what. `href` is the admin page of the thing changed. */
export async function recordChange({ email }: Pick<Admin, 'email'>, summary: string, href?: string) {
  await resultOf(serviceClient().from('admin_changes').insert({ admin_email: email, summary, href }));
}
