import { z } from 'zod';
import type { LeadFilters } from '#lib/domain/inquiries/lead-filters';
import { requireAdmin } from '#lib/server/admin/session';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { readLead } from './read-lead';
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

export async function getLead(id: string) {
  const { database } = await requireAdmin();
  if (!z.guid().safeParse(id).success) return null;
  const page = await readLead(database, id);
  return page && { ...page, mailWaitsUntil: await mailWaitsUntil() };
}
