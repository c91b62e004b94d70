import { ListSearch } from '#components/admin/list-search';
import { ConversationList } from '#components/conversations/conversation-list';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import type { Conversation } from '#lib/domain/conversations/shapes';
import { LEADS_PAGE } from '#lib/domain/inquiries/lead';
import { PAGE_SIZE } from '#lib/server/conversations/read-conversations';

type Props = { query: URLSearchParams; q: string; page: number; total: number; conversations: Conversation[] };

/** The inbox's view of tenants who wait, whoever is to answer them. */
export function Unanswered({ query, q, page, total, conversations }: Props) {
  return (
    <>
      <ListSearch path={LEADS_PAGE} label="Tenant or address" text={q} keep={{ view: 'unanswered' }} />
      {total === 0 && (
        <Notice as="h2" icon="chat" title={q ? 'Nothing matches' : 'Everyone has an answer'}>
          A tenant appears here from when they write until the desk or their landlord answers.
        </Notice>
      )}
      <ConversationList conversations={conversations} reader="desk" hrefOf={deskThreadPath} />
      <Pagination
        label="Pages"
        {...{ page, total, pageSize: PAGE_SIZE }}
        hrefOf={(number) => listHref(LEADS_PAGE, query, { page: number })}
      />
    </>
  );
}
