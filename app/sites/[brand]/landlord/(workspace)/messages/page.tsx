import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { ConversationList } from '#components/conversations/conversation-list';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { landlordThreadPath, MESSAGES_PAGE } from '#lib/domain/conversations/conversation';
import { PAGE_SIZE, readLandlordConversations } from '#lib/server/conversations/read-conversations';
import { requireMember } from '#lib/server/landlords/session';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Messages' };

export default async function MessagesPage(props: QueryProps) {
  const member = await requireMember();
  const query = await queryOf(props);
  const [q, page, onlyWaiting] = [searchTextOf(query), await pageNumberOf(props), query.get('view') === 'unanswered'];
  const { conversations, waiting, all, isHandedAll } = await readLandlordConversations(member, onlyWaiting, {
    q,
    page,
  });
  const tab = (label: string, view: string | null, count: number) => ({
    label,
    count,
    href: listHref(MESSAGES_PAGE, query, { view }),
    isCurrent: onlyWaiting === Boolean(view),
  });
  const [title, advice] = q
    ? ['Nothing matches', 'Try part of a tenant’s name, or of an address.']
    : onlyWaiting && all > 0
      ? ['Everyone has an answer', 'You are mailed when a tenant writes.']
      : ['No conversations yet', 'You are mailed when one arrives.'];

  return (
    <>
      <PageHeader title="Messages">
        {isHandedAll
          ? 'Tenants who ask about your spaces appear here, once they have confirmed their address.'
          : 'The leasing desk answers tenants first. The conversations that it hands you appear here.'}
      </PageHeader>
      <Tabs label="View" tabs={[tab('All', null, all), tab('Unanswered', 'unanswered', waiting)]} />
      <ListSearch path={MESSAGES_PAGE} label="Tenant or address" text={q} keep={{ view: query.get('view') }} />
      {conversations.length === 0 && (
        <Notice as="h2" icon="chat" title={title}>
          {advice}
        </Notice>
      )}
      <ConversationList conversations={conversations} reader="landlord" hrefOf={landlordThreadPath} />
      <Pagination
        label="Pages"
        {...{ page, pageSize: PAGE_SIZE, total: onlyWaiting ? waiting : all }}
        hrefOf={(number) => listHref(MESSAGES_PAGE, query, { page: number })}
      />
    </>
  );
}
