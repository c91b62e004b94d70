import { newPasswordSchema } from '#lib/domain/admin/passwords';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { changePassword, storePassword } from '#lib/server/admin/passwords';
import type { Member } from './current-member';
import { forgetSignInLinks } from './links';

/** Someone who joined by a link has none until they choose one. */
export async function hasPassword({ id, database }: Member) {
  const [[membership], isAdmin] = await Promise.all([
    resultOf(database.from('landlord_members').select('has_password').eq('user_id', id)),
    resultOf(database.rpc('is_admin')),
  ]);
  return isAdmin || membership?.has_password !== false;
}

export async function storeMembersPassword(member: Member, password: string, headers: Headers) {
  await storePassword(member, password, headers);
  await resultOf(serviceClient().from('landlord_members').update({ has_password: true }).eq('user_id', member.id));
  await forgetSignInLinks(member.email);
}

/** Only a first password needs no current one. */
export async function choosePassword(member: Member, input: unknown, headers: Headers) {
  if (!(await hasPassword(member)))
    return storeMembersPassword(member, parseInput(newPasswordSchema, input).password, headers);
  await changePassword(member, input, headers);
  await forgetSignInLinks(member.email);
}
