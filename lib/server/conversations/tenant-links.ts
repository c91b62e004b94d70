import { LINK_DAYS, tenantPath } from '#lib/domain/conversations/conversation';
import { Refusal } from '#lib/domain/refusal';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { readToken, signToken } from '#lib/server/http/tokens';

const PURPOSE = 'tenant';
const DAY_MS = 86_400_000;

const tenantsWhere = (match: { id: string; link_round?: number } | { email: string }) =>
  resultOf(serviceClient().from('tenants').select('id, email, link_round').match(match));

type Link = { leadId?: string; now?: Date };

/** Null when there is no such tenant. A token goes only into a mail to their address, or to someone who came by one. */
export async function linkFor(
  tenant: { id: string } | { email: string },
  { leadId = '', now = new Date() }: Link = {},
) {
  const [found] = await tenantsWhere('id' in tenant ? { id: tenant.id } : { email: tenant.email.toLowerCase() });
  if (!found) return null;
  const claim = [found.id, found.link_round, leadId].join(' ');
  return { email: found.email, token: signToken(PURPOSE, claim, new Date(now.getTime() + LINK_DAYS * DAY_MS)) };
}

export async function tenantPathOf(email: string, conversationId?: string) {
  const link = await linkFor({ email });
  return link && tenantPath(link.token, conversationId);
}

/** The path for a mail about this lead. Null for a lead that has no conversation, as an advertiser's has none. */
export async function leadLinkPath(leadId: string) {
  const [lead] = await resultOf(serviceClient().from('tenant_leads').select('tenant_id').eq('inquiry_id', leadId));
  const link = lead && (await linkFor({ id: lead.tenant_id }, { leadId }));
  return link ? tenantPath(link.token) : null;
}

/** Null for a token that is forged, expired or ended. `leadId` is the lead that the link was mailed about. */
export async function tenantOfToken(token: unknown) {
  const [id, round, leadId] = (typeof token === 'string' && readToken(PURPOSE, token)?.split(' ')) || [];
  const [found] = id ? await tenantsWhere({ id, link_round: Number(round) }) : [];
  return found ? { side: 'tenant' as const, id: found.id, email: found.email, leadId: leadId || undefined } : null;
}

export async function requireTenant(token: unknown) {
  const tenant = await tenantOfToken(token);
  if (!tenant) throw new Refusal('This link no longer works. Reload the page to get a new one.', { status: 403 });
  return tenant;
}
