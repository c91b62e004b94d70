import { z } from 'zod';
import type { LeadFilters } from '#lib/domain/inquiries/lead-filters';
import { resultOf } from '#lib/gateways/supabase/result';
import { requireAdmin } from '#lib/server/admin/session';
import {
  readDeskThread,
  readLeadConversations,
  readWaitingConversations,
} from '#lib/server/conversations/read-conversations';
import { mailWaitsUntil } from '#lib/server/mail/held-mail';
import { readLead } from './read-lead';
import { countLeads, searchLeads } from './search-leads';

const PAGE_SIZE = 25;

/** Every view has each tab's count, and only its own rows. */
export async function getLeads(filters: LeadFilters, page: number, isUnanswered = false) {
  const admin = await requireAdmin();
  const { database } = admin;
  const [found, counts, waiting] = await Promise.all([
    isUnanswered ? [] : searchLeads(database, filters, { take: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE }),
    countLeads(database, filters),
    readWaitingConversations(admin, { q: filters.q, ...(isUnanswered ? { page } : { take: 0 }) }),
  ]);
  const waitingIds = await resultOf(database.rpc('waiting_leads', { lead_ids: found.map(({ id }) => id) }));
  const leads = found.map((lead) => ({ ...lead, isWaiting: waitingIds.includes(lead.id) }));
  return { leads, counts, waiting, page, pageSize: PAGE_SIZE, total: counts[filters.status ?? 'all'] ?? 0 };
}

/** `thread` is the conversation that was chosen, or the lead's only one. */
export async function getLead(id: string, chosenId?: string | null) {
  const admin = await requireAdmin();
  if (!z.guid().safeParse(id).success) return null;
  const [page, conversations] = await Promise.all([readLead(admin.database, id), readLeadConversations(admin, id)]);
  const chosen = conversations.find((conversation) => conversation.id === chosenId || conversations.length === 1);
  const thread = chosen ? await readDeskThread(admin, chosen.id) : null;
  return page && { ...page, conversations, thread, mailWaitsUntil: await mailWaitsUntil() };
}
