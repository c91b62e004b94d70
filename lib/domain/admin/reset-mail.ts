import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { RESET_LINK_MINUTES } from './passwords';

/** supabase/templates/recovery.html is the same mail, as a hosted project sends it. */
export function resetMail(address: string, tokenHash: string, settings: SiteSettings, siteUrl: string): Mail {
  const admin = { name: '', address };
  return {
    from: { name: settings.brand_name, address: settings.leasing_email },
    to: admin,
    // A reply would quote the link to whoever reads the leasing address.
    replyTo: admin,
    subject: 'Choose your admin password',
    text: [
      `Use this link to choose a password for ${address}. It works once, for ${RESET_LINK_MINUTES} minutes.`,
      `${siteUrl}/reset-password?token_hash=${tokenHash}`,
      'If you did not expect this, ignore it. Nothing changes until a new password is saved.',
    ].join('\n\n'),
  };
}
