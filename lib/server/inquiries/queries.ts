import { z } from 'zod';
import type { LeadFilters } from '#lib/domain/inquiries/lead-filters';
import { leadEntrySchema, spaceContactSchema } from '#lib/domain/inquiries/shapes';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { inquiryRowSchema, toLead } from './inquiry-row';
import { countLeads, searchLeads } from './search-leads';

const PAGE_SIZE = 25;

export async function getLeads(filters: LeadFilters, page: number) {
  const { database } = await requireAdmin();
  const [leads, counts] = await Promise.all([
    searchLeads(database, filters, { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE }),
    countLeads(database, filters),
  ]);
  return { leads, counts, page, pageSize: PAGE_SIZE, total: counts[filters.status ?? 'all'] ?? 0 };
}

const leadPageResult = z
  .object({
    lead: inquiryRowSchema,
    entries: z.array(leadEntrySchema),
    contacts: z.array(spaceContactSchema),
    recentRecipients: z.array(z.string()),
  })
  .nullable();

export async function getLead(id: string) {
  const { database } = await requireAdmin();
  if (!z.guid().safeParse(id).success) return null;
  const rows = await resultOf(database.rpc('lead_page', { lead_id: id }), leadPageResult);
  return rows && { ...rows, lead: toLead(rows.lead), mailWaitsUntil: await mailWaitsUntil() };
}
