import { z } from 'zod';
import { LINK_PAGE } from '#lib/domain/landlords/access';
import { linkMail } from '#lib/domain/landlords/access-mails';
import { signInLinkSchema } from '#lib/domain/landlords/shapes';
import { withFacts } from '#lib/domain/mail/composer';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readToken, signToken } from '#lib/server/http/tokens';

const PURPOSE = 'landlord-link';

const links = () => serviceClient().from('sign_in_links');
const urlOf = (id: string, siteUrl: string) => `${siteUrl}${LINK_PAGE}?token=${signToken(PURPOSE, id)}`;
const readLink = (link: string) => resultOf(serviceClient().rpc('sign_in_link', { link }), signInLinkSchema.nullable());

/** Null for a link that is forged, used, expired or withdrawn. Looking spends nothing. */
export async function linkOfToken(token: unknown) {
  const id = typeof token === 'string' && readToken(PURPOSE, token);
  return id ? readLink(id) : null;
}

/** False when another request has just spent it. */
export const spendLink = async (id: string) => (await resultOf(links().delete().eq('id', id).select('id'))).length > 0;

export const forgetSignInLinks = (email: string) =>
  resultOf(links().delete().eq('email', email).is('invitation_id', null));

export const forgetExpiredLinks = (now: Date) => resultOf(links().delete().lt('expires_at', now.toISOString()));

/** The longest-lasting link of an invitation, if one still works. */
export async function invitationLink(invitationId: string, siteUrl: string) {
  const working = links().select().eq('invitation_id', invitationId).gt('expires_at', new Date().toISOString());
  const [link] = await resultOf(working.order('expires_at', { ascending: false }).limit(1));
  return link && { url: urlOf(link.id, siteUrl), expiresAt: link.expires_at };
}

const composeLinkMail = withFacts(
  z.object({ linkId: z.string(), brand: z.string() }),
  async ({ linkId, brand }, settings, siteUrl) => {
    const link = await readLink(linkId);
    return link && linkMail({ link, url: urlOf(link.id, siteUrl), brand }, settings, siteUrl);
  },
);

export const LINK_MAILS = { 'landlord-invitation': composeLinkMail, 'landlord-sign-in': composeLinkMail };
