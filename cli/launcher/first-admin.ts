import { createHash } from 'node:crypto';
import bcrypt from 'bcryptjs';
import { settings } from '#lib/gateways/settings';
import { passwordWorks } from '#lib/gateways/supabase/accounts';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { addAdmin, listAdmins, randomPassword } from '#lib/server/admin/accounts';

const DEFAULT_ADMIN_EMAIL = 'admin@example.com';

const appliedSignIn = () => serviceClient().from('applied_sign_in');

/**
 * Makes sure that someone can sign in, and says how. ADMIN_EMAIL and ADMIN_PASSWORD are applied when they are new, so
 * that a restart undoes neither a removal nor a change of password.
 */
export async function ensureAdmin(): Promise<{ email: string; password: string }> {
  const { ADMIN_EMAIL, ADMIN_PASSWORD } = settings();
  const admins = await listAdmins();
  const named = (ADMIN_EMAIL ?? admins[0] ?? DEFAULT_ADMIN_EMAIL).toLowerCase();
  // bcrypt reads only 72 bytes.
  const given = createHash('sha256')
    .update(JSON.stringify([ADMIN_EMAIL?.toLowerCase(), ADMIN_PASSWORD]))
    .digest('hex');
  const applied = await resultOf(appliedSignIn().select('hash').maybeSingle());
  const isGiven = Boolean(ADMIN_EMAIL ?? ADMIN_PASSWORD);

  if (admins.length === 0 || (isGiven && !(applied && (await bcrypt.compare(given, applied.hash))))) {
    const random = !ADMIN_PASSWORD && !admins.includes(named) ? randomPassword() : undefined;
    const password = ADMIN_PASSWORD ?? random;
    if (password) await addAdmin(named, password);
    await resultOf(appliedSignIn().upsert({ is_only: true, hash: await bcrypt.hash(given, 10) }));
    if (password)
      return { email: named, password: random ? `${random}   (shown only this once)` : 'the value of ADMIN_PASSWORD' };
  }

  const email = admins.includes(named) ? named : admins[0]!;
  if (ADMIN_PASSWORD && (await passwordWorks(email, ADMIN_PASSWORD)))
    return { email, password: 'the value of ADMIN_PASSWORD' };
  const state = ADMIN_PASSWORD ? 'the one that they chose' : 'unchanged';
  return { email, password: `${state} (the command \`admin password ${email}\` sets a new one)` };
}
