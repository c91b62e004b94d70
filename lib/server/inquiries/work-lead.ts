import type { Done } from '#lib/domain/admin/outcome';
import { spacesToForward } from '#lib/domain/inquiries/forward';
import { LEAD_STATUSES, leadPath, LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { leadEntrySchema, seenLeadSchema } from '#lib/domain/inquiries/lead-entry';
import { parseInput } from '#lib/domain/parse-input';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import type { Admin } from '#lib/server/admin/current-admin';
import { mailWaitsUntil, ownMailWaitsUntil } from '#lib/server/mail/held-mail';
import { readLead } from './read-lead';

// These sentences go into the record of changes, which outlives a deleted lead, so they do not name the person.

export async function addLeadEntry(admin: Pick<Admin, 'email' | 'database'>, fields: unknown): Promise<Done> {
  const entry = parseInput(leadEntrySchema, fields);
  const page = entry.kind === 'forward' && (await readLead(admin.database, entry.leadId));
  const listing_ids = page ? spacesToForward(entry, page.lead.listings, page.contacts).map(({ id }) => id) : null;
  await resultOf(
    serviceClient().rpc('add_lead_entry', {
      lead_id: entry.leadId,
      entry: { ...entry, listing_ids, author: admin.email },
      seen_version: 'version' in entry ? entry.version : undefined,
    }),
  );
  const href = leadPath(entry.leadId);
  if (entry.kind === 'note') return { done: 'Added a note to the lead.', href };
  if (entry.kind === 'status') return { done: `Marked the lead as ${LEAD_STATUSES[entry.body].toLowerCase()}.`, href };
  const done = entry.kind === 'answer' ? 'Answered the lead.' : `Forwarded the lead to ${entry.recipient}.`;
  const awaited = await (entry.kind === 'answer' ? mailWaitsUntil() : ownMailWaitsUntil());
  return { done: awaited ? `${done} The mail waits in the outbox until ${awaited}.` : done, href };
}

export async function deleteLead(_admin: Admin, fields: unknown): Promise<Done> {
  const { leadId, version } = parseInput(seenLeadSchema, fields);
  await resultOf(serviceClient().rpc('delete_lead', { lead_id: leadId, seen_version: version }));
  return { done: 'Deleted a lead.', redirect: LEADS_PAGE };
}
