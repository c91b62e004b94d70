import type { Client } from '#lib/gateways/supabase/clients';
import type { Admin } from '#lib/server/admin/current-admin';

/** The member whom this client acts as. Being signed out, belonging to no landlord and a failed check all give null. */
export async function memberOf(database: Client) {
  const { user } = (await database.auth.getUser()).data;
  if (!user) return null;
  const { data } = await database.rpc('my_workspace').retry(false);
  const found = data?.[0];
  if (!found) return null;
  const landlord = { id: found.id, name: found.name, isReviewed: found.is_reviewed };
  return { id: user.id, email: user.email ?? '', database, landlord };
}

/** A member may be an admin too, whose client reads every row. So a query for a member names the landlord. */
export type Member = NonNullable<Awaited<ReturnType<typeof memberOf>>>;

/** Whoever gives a command that the desk and the workspace share. */
export type Actor = Admin | Member;

export const isMember = (actor: Actor): actor is Member => 'landlord' in actor;
