import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { MailWarnings } from '#components/alerts/mail-warnings';
import { SubscriberTable } from '#components/alerts/subscriber-table';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { DAYS_TO_CONFIRM, DIGEST_DAY } from '#lib/domain/alerts/subscription';
import { requireAdmin } from '#lib/server/admin/session';
import { listSubscribers } from '#lib/server/alerts/admin-queries';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';
import { removeSubscriberAction } from './actions';

export const metadata = { title: 'Subscribers' };

const PATH = '/admin/subscribers';
const TABS = [
  { tab: 'confirmed', label: 'Confirmed', empty: 'People sign up from any search, and from Alerts in the footer.' },
  {
    tab: 'waiting',
    label: 'Not confirmed',
    empty: `A request that is not confirmed goes after ${DAYS_TO_CONFIRM} days.`,
  },
] as const;

export default async function SubscribersPage(props: QueryProps) {
  const admin = await requireAdmin();
  const query = await queryOf(props);
  const text = searchTextOf(query);
  const current = TABS.find(({ tab }) => tab === query.get('tab')) ?? TABS[0];
  const { counts, subscribers, paging, mail } = await listSubscribers(
    admin,
    text,
    current.tab,
    await pageNumberOf(props),
  );
  return (
    <>
      <PageHeader
        title="Subscribers"
        actions={
          <a href="/api/admin/subscribers/export" download className="button button-small">
            Export confirmed as CSV
          </a>
        }
      >
        People who get alerts for their searches, or the digest of new spaces each {DIGEST_DAY}.
      </PageHeader>
      <MailWarnings {...mail} />
      <Tabs
        label="Subscribers by state"
        tabs={TABS.map(({ tab, label }) => ({
          label,
          href: listHref(PATH, query, { tab }),
          isCurrent: tab === current.tab,
          count: counts[tab],
        }))}
      />
      <ListSearch path={PATH} label="Search by e-mail address" text={text} keep={{ tab: query.get('tab') }} />
      <SubscriberTable subscribers={subscribers} remove={removeSubscriberAction} />
      {subscribers.length === 0 && (
        <Notice as="h2" icon="bell" title={text ? 'No address matches' : 'Nobody here'}>
          {current.empty}
        </Notice>
      )}
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(PATH, query, { page })} />
    </>
  );
}
