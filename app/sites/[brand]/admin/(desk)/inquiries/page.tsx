import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { LeadSearch } from '#components/inquiries/lead-search';
import { LeadTable } from '#components/inquiries/lead-table';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { LEAD_STATUSES, LEADS_PAGE, type LeadStatus } from '#lib/domain/inquiries/lead';
import { readLeadFilters } from '#lib/domain/inquiries/lead-filters';
import { getLeads } from '#lib/server/inquiries/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { Unanswered } from './unanswered';

export const metadata = { title: 'Leads' };

export default async function LeadsPage(props: QueryProps) {
  const query = await queryOf(props);
  const filters = readLeadFilters(query);
  const isUnanswered = query.get('view') === 'unanswered';
  const { leads, counts, waiting, ...paging } = await getLeads(filters, await pageNumberOf(props), isUnanswered);
  const unansweredTab = {
    label: 'Unanswered',
    href: listHref(LEADS_PAGE, query, { view: 'unanswered', status: null, kind: null, from: null, to: null }),
    isCurrent: isUnanswered,
    count: waiting.total,
  };
  const tabs = [undefined, ...(Object.keys(LEAD_STATUSES) as LeadStatus[])].map((status) => ({
    label: status ? LEAD_STATUSES[status] : 'All',
    href: listHref(LEADS_PAGE, query, { status: status ?? null, view: null }),
    isCurrent: !isUnanswered && status === filters.status,
    count: counts[status ?? 'all'] ?? 0,
  }));
  const exportLink = (
    <a href={listHref('/api/admin/leads', query, {})} download className="button button-small">
      Export CSV
    </a>
  );

  return (
    <>
      <PageHeader title="Leads" actions={!isUnanswered && paging.total > 0 && exportLink}>
        {isUnanswered
          ? 'Conversations in which a tenant waits, longest first.'
          : 'Inquiries, tour requests and messages, newest first.'}
      </PageHeader>
      <Tabs label="Status" tabs={[unansweredTab, ...tabs]} />
      {isUnanswered ? (
        <Unanswered query={query} q={filters.q} page={paging.page} {...waiting} />
      ) : (
        <>
          <LeadSearch filters={filters} />
          {leads.length === 0 && (
            <Notice as="h2" icon="mail" title="No leads here">
              {query.size > 0
                ? 'Try another status, or fewer filters.'
                : 'Each one appears on this page as it is sent.'}
            </Notice>
          )}
          <LeadTable leads={leads} />
          <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(LEADS_PAGE, query, { page })} />
        </>
      )}
    </>
  );
}
