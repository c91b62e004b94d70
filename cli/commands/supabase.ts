import fs from 'node:fs';
import path from 'node:path';
import { connectBackend } from '#cli/backend/connect';
import { PACKAGE_ROOT } from '#cli/setup/environment';
import { MIN_PASSWORD_LENGTH, RESET_LINK_MINUTES } from '#lib/domain/admin/passwords';
import { isPlaceholderAddress } from '#lib/domain/mail/placeholder';
import { Refusal } from '#lib/domain/refusal';
import { smtpServer } from '#lib/gateways/mail';
import { isLoopback, settings } from '#lib/gateways/settings';
import { authConfig, type AuthConfig } from '#lib/gateways/supabase/auth-config';
import { requireRightSecret } from '#lib/server/keys/keyring';

/** A deploy to Vercel runs this before its build. */
export async function check() {
  if (!settings().SUPABASE_URL) throw new Refusal('SUPABASE_URL is not set, so there is no project to check.');
  await connectBackend();
  await requireRightSecret();
  console.log('The database has every migration.');
}

/** The site's own mail server, if Supabase could use it. */
function mailServer() {
  const { SMTP_URL, MAIL_FROM } = settings();
  if (!SMTP_URL || isLoopback(SMTP_URL) || !MAIL_FROM || isPlaceholderAddress(MAIL_FROM)) return null;
  const { host, port, auth } = smtpServer(SMTP_URL);
  return {
    smtp_host: host,
    smtp_port: String(port),
    smtp_user: auth?.user,
    smtp_pass: auth?.pass,
    smtp_admin_email: MAIL_FROM,
    smtp_sender_name: new URL(settings().SITE_URL).hostname,
  };
}

/** Changes only what differs, in steps, since a Free project refuses a mail template until it has a mail server. */
export async function configureAuth(project: ReturnType<typeof authConfig>, report: (line: string) => void) {
  const current = await project.read();
  async function ensure(what: string, wanted: AuthConfig) {
    const changes = Object.entries(wanted).filter(([name, value]) => current[name] !== value);
    if (changes.length > 0) await project.change(Object.fromEntries(changes));
    report(`${what}: ${changes.length > 0 ? `set ${changes.map(([name]) => name).join(', ')}` : 'already right'}.`);
  }
  const atLeast = (name: string, least: number) => ({ [name]: Math.max(Number(current[name]) || 0, least) });

  await ensure('Sign-in', {
    // The site creates every account itself.
    disable_signup: true,
    site_url: settings().SITE_URL,
    mailer_otp_exp: RESET_LINK_MINUTES * 60,
    // A link's token is a hash of the address and this many digits.
    ...atLeast('mailer_otp_length', 10),
    ...atLeast('password_min_length', MIN_PASSWORD_LENGTH),
  });

  if (!current.smtp_host) {
    const server = mailServer();
    if (!server)
      return report(
        'Reset mail: not set up, since the project has no mail server. Set SMTP_URL and MAIL_FROM, and run this again.',
      );
    await ensure('Mail server', server);
  }
  await ensure('Reset mail', {
    mailer_subjects_recovery: 'Choose your admin password',
    mailer_templates_recovery_content: fs.readFileSync(
      path.join(PACKAGE_ROOT, 'supabase/templates/recovery.html'),
      'utf8',
    ),
  });
}

export async function configure() {
  const { SUPABASE_URL = '', SUPABASE_ACCESS_TOKEN, SITE_URL } = settings();
  const project = /^https:\/\/(\w+)\.supabase\.co\/?$/.exec(SUPABASE_URL)?.[1];
  if (!project) throw new Refusal('Set SUPABASE_URL to the project’s own address, https://PROJECT.supabase.co.');
  if (isLoopback(SITE_URL)) throw new Refusal('Set SITE_URL to the public address, since reset links lead there.');
  if (!SUPABASE_ACCESS_TOKEN)
    throw new Refusal('Set SUPABASE_ACCESS_TOKEN to a token from https://supabase.com/dashboard/account/tokens.');
  await configureAuth(authConfig(project, SUPABASE_ACCESS_TOKEN), console.log);
}
