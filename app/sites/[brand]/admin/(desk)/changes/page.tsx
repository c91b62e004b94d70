import { AdminTable, type Column } from '#components/admin/admin-table';
import { ListSearch } from '#components/admin/list-search';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { plural } from '#lib/domain/format';
import { searchChanges, type Change } from '#lib/server/admin/search-changes';
import { requireAdmin } from '#lib/server/admin/session';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Changes' };

const PATH = '/admin/changes';

const COLUMNS: Column<Change>[] = [
  {
    heading: 'What',
    cell: ({ summary, href, admin_email, created_at }) => (
      <div className="wrap-anywhere">
        {href ? (
          <Link href={href} className="link">
            {summary}
          </Link>
        ) : (
          summary
        )}
        <p className="text-muted md:hidden">
          {admin_email} · <Moment at={created_at} />
        </p>
      </div>
    ),
  },
  { heading: 'Who', cell: (change) => change.admin_email, isMinor: true },
  { heading: 'When', cell: (change) => <Moment at={change.created_at} />, isMinor: true, isNumber: true },
];

export default async function ChangesPage(props: QueryProps) {
  const { database } = await requireAdmin();
  const query = await queryOf(props);
  const text = searchTextOf(query);
  const { rows, ...paging } = await searchChanges(database, text, await pageNumberOf(props));
  return (
    <>
      <PageHeader title="Changes">
        {plural(paging.total, text ? 'matching change' : 'change')} made here and in landlords’ workspaces, newest
        first. Times are New York’s.
      </PageHeader>
      <ListSearch path={PATH} label="Search by words or by email" text={text} />
      {paging.total === 0 && <Notice as="h2" icon="search" title={text ? 'No change matches' : 'No changes yet'} />}
      <AdminTable label="Changes" rows={rows} columns={COLUMNS} keyOf={({ id }) => id} />
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(PATH, query, { page })} />
    </>
  );
}
