import type { Lead } from '#lib/domain/inquiries/lead';
import { LEAD_HEADINGS, leadCells } from '#lib/domain/inquiries/lead-columns';
import type { LeadFilters } from '#lib/domain/inquiries/lead-filters';
import { serviceClient, type Client } from '#lib/gateways/supabase/clients';
import type { Row } from '#lib/gateways/supabase/database-types';
import { pagesAfter, rowsAfter } from '#lib/gateways/supabase/pages-after';
import { resultOf } from '#lib/gateways/supabase/result';
import { toLead } from './inquiry-row';
import { searchLeads } from './search-leads';

/** Every inquiry as a table, oldest first: the headings, then a page of rows at a time. */
export async function* exportInquiries() {
  yield [LEAD_HEADINGS];
  const pages = pagesAfter<Row<'inquiries'>>((take, last) => {
    const query = serviceClient().from('inquiries').select().order('created_at').order('id').limit(take);
    return resultOf(last ? query.or(rowsAfter(last, 'gt')) : query);
  });
  for await (const rows of pages) yield rows.map(toLead).map(leadCells);
}

/** The same table for a view of the inbox, in its order. */
export async function* exportLeads(database: Client, filters: LeadFilters) {
  yield [LEAD_HEADINGS];
  const pages = pagesAfter<Lead>((take, last) =>
    searchLeads(database, filters, { take, after_id: last?.id, after_time: last?.createdAt }),
  );
  for await (const leads of pages) yield leads.map(leadCells);
}
