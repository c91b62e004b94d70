import { z } from 'zod';
import type { LeadEntry, SpaceContact } from '#lib/domain/inquiries/lead';
import type { LeadFilters } from '#lib/domain/inquiries/lead-filters';
import type { Row } from '#lib/gateways/supabase/database-types';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { toLead } from './inquiry-row';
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

type LeadRows = { lead: Row<'inquiries'>; entries: LeadEntry[]; contacts: SpaceContact[]; recentRecipients: string[] };

export async function getLead(id: string) {
  const { database } = await requireAdmin();
  if (!z.guid().safeParse(id).success) return null;
  const rows = (await resultOf(database.rpc('lead_page', { lead_id: id }))) as LeadRows | null;
  return rows && { ...rows, lead: toLead(rows.lead), mailWaitsUntil: await mailWaitsUntil() };
}
