import { Refusal } from '#lib/domain/refusal';
import { settings } from '#lib/gateways/settings';
import { authClient } from './clients';

const adminApi = () => authClient('SUPABASE_SECRET_KEY').auth.admin;

/** The one call that differs by backend: the embedded one has no admin API, and a hosted one has sign-ups off. */
export async function createAccount(email: string, password: string): Promise<string> {
  const { data, error } = settings().SUPABASE_EMBEDDED
    ? await authClient().auth.signUp({ email, password })
    : await adminApi().createUser({ email, password, email_confirm: true });
  if (!data.user) throw new Refusal(`Could not create an account for ${email}: ${error?.message}`);
  return data.user.id;
}

export async function setPassword(userId: string, password: string) {
  const { error } = await adminApi().updateUserById(userId, { password });
  if (error) throw new Refusal(`Could not set the password: ${error.message}`);
}

export async function passwordWorks(email: string, password: string) {
  const { error } = await authClient().auth.signInWithPassword({ email, password });
  return !error;
}
