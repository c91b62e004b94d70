import { Refusal } from '#lib/domain/refusal';
import { authClient, type Client } from './clients';

const adminApi = () => authClient('SUPABASE_SECRET_KEY').auth.admin;

export async function createAccount(email: string, password: string): Promise<string> {
  const { data, error } = await adminApi().createUser({ email, password, email_confirm: true });
  if (!data.user) throw new Refusal(`Could not create an account for ${email}: ${error?.message}`);
  return data.user.id;
}

/** Ends the account's sessions and its reset link too. */
export async function setPassword(userId: string, password: string) {
  const { error } = await adminApi().updateUserById(userId, { password, email_confirm: true });
  if (error) throw new Refusal(`Could not set the password: ${error.message}`);
}

export async function passwordWorks(email: string, password: string) {
  const { error } = await authClient().auth.signInWithPassword({ email, password });
  return !error;
}

/** Signs `database` in as someone whose address the site has just proved. Supabase makes a token, and mails nothing. */
export async function startSession(database: Client, email: string) {
  const link = await adminApi().generateLink({ type: 'recovery', email });
  if (link.error) throw link.error;
  const { error } = await database.auth.verifyOtp({ type: 'recovery', token_hash: link.data.properties.hashed_token });
  if (error) throw error;
}
