import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { blocks, leasingDesk } from '#lib/domain/mail/compose';
import type { Mail } from '#lib/domain/mail/mail';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { SIGN_IN_LINK_MINUTES } from './access';
import type { SignInLink } from './shapes';

type Facts = { link: SignInLink; url: string; brand: string };

const DAY = new Intl.DateTimeFormat('en-US', { timeZone: 'America/New_York', month: 'long', day: 'numeric' });
const WHAT_FOR = 'change rents and photos, send next month’s sheet and see how each space is doing';

export const invitationText = (url: string, expiresAt: string, siteUrl: string) =>
  blocks(
    `In your workspace you can ${WHAT_FOR}. This link opens it once, until ${DAY.format(new Date(expiresAt))}:\n${url}`,
    `After you have joined, sign in at ${siteUrl}${WORKSPACE.signInPage}`,
  );

export function linkMail({ link, url, brand }: Facts, settings: SiteSettings, siteUrl: string): Mail {
  const desk = leasingDesk(brand, settings);
  const to = { name: '', address: link.email };
  const workspace = `${link.landlord.name} on ${desk.name}`;
  // A reply would quote the link to whoever reads the leasing address.
  const envelope = { from: desk, to, replyTo: to };
  if (link.invitationId)
    return {
      ...envelope,
      subject: `Join ${workspace}`,
      text: blocks(
        `${link.invitedBy ?? 'Our leasing desk'} invited you to the workspace of ${workspace}.`,
        invitationText(url, link.expiresAt, siteUrl),
        'If you did not expect this, ignore it. You have no account until you accept.',
      ),
    };
  return {
    ...envelope,
    subject: `Sign in to ${desk.name}`,
    text: blocks(
      `This link opens the workspace of ${workspace}, and lets you choose a new password. It works once, for ${SIGN_IN_LINK_MINUTES} minutes:\n${url}`,
      'If you did not ask for it, ignore it. Do not forward it: whoever has it can sign in as you.',
    ),
  };
}
