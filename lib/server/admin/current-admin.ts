import type { Client } from '#lib/gateways/supabase/clients';

/** The admin whom this client acts as. Being signed out, having no role and a failed check all give null. */
export async function adminOf(database: Client) {
  // Unlike getSession, getUser asks the server, so a forged or revoked session fails.
  const { user } = (await database.auth.getUser()).data;
  if (!user) return null;
  const { data: isAdmin } = await database.rpc('has_role', { _user_id: user.id, _role: 'admin' }).retry(false);
  return isAdmin ? { id: user.id, email: user.email ?? '', database } : null;
}

export type Admin = NonNullable<Awaited<ReturnType<typeof adminOf>>>;
