import { z } from 'zod';
import type { Done } from '#lib/domain/admin/outcome';
import { LINK_MAILS_PER_DAY } from '#lib/domain/conversations/conversation';
import { leadAnswerSchema, tenantIdSchema } from '#lib/domain/conversations/forms';
import { email } from '#lib/domain/inquiries/form';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { limitPerHour, requestBrand } from '#lib/server/http/visitor';
import { requireTenant } from './tenant-links';

const REQUESTS_PER_HOUR = 20;

type Fields = Record<string, unknown>;

/** It ends alike for an address that is known and one that is not. */
export async function requestLink(fields: Fields, headers: Headers) {
  const { email: address } = parseInput(z.object({ email }), fields);
  if (fields.website) return;
  await limitPerHour(headers, 'tenant-link-request', REQUESTS_PER_HOUR);
  const request = { address, site_brand: requestBrand(headers), daily_limit: LINK_MAILS_PER_DAY };
  await resultOf(serviceClient().rpc('request_tenant_link', request));
}

export async function noteOpenedLink({ token }: Fields) {
  const { id, leadId } = await requireTenant(token);
  await resultOf(serviceClient().rpc('note_opened_link', { tenant: id, mailed_for: leadId }));
}

/** The tenant says whether they sent a lead that has their address. */
export async function answerForLead(fields: Fields) {
  const { id } = await requireTenant(fields.token);
  const { leadId, isTheirs } = parseInput(leadAnswerSchema, fields);
  await resultOf(serviceClient().rpc('answer_for_lead', { tenant: id, lead_id: leadId, is_theirs: isTheirs }));
  return isTheirs;
}

/** The new link goes by mail, since whoever presses this may be the one who should not have it. */
export async function replaceLinks({ token }: Fields, headers: Headers) {
  const { id } = await requireTenant(token);
  await resultOf(serviceClient().rpc('end_tenant_links', { tenant: id, site_brand: requestBrand(headers) }));
}

export async function endLinks(_admin: Admin, fields: unknown): Promise<Done> {
  const { tenantId } = parseInput(tenantIdSchema, fields);
  await resultOf(serviceClient().rpc('end_tenant_links', { tenant: tenantId }));
  return { done: 'Ended a tenant’s links. Their next mail has a new one.' };
}
