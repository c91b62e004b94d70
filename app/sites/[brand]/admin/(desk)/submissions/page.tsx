import { AdminTable, type Column } from '#components/admin/admin-table';
import { ListSearch } from '#components/admin/list-search';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { plural } from '#lib/domain/format';
import { SUBMISSION_STATUSES, submissionPath, type Submission } from '#lib/domain/submissions/submission';
import { getSubmissions } from '#lib/server/submissions/queries';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Submissions' };

const PATH = '/admin/submissions';
const COLUMNS: Column<Submission>[] = [
  {
    heading: 'Submission',
    cell: ({ id, title, rowCount }) => (
      <>
        <Link href={submissionPath(id)} className="link font-semibold wrap-anywhere">
          {title}
        </Link>
        <p className="text-muted">{rowCount === null ? 'One space' : `A sheet of ${plural(rowCount, 'row')}`}</p>
      </>
    ),
  },
  {
    heading: 'From',
    cell: ({ name, company, role }) => (
      <>
        <p className="wrap-anywhere">{name}</p>
        <p className="text-muted wrap-anywhere">{[role, company].filter(Boolean).join(', ')}</p>
      </>
    ),
  },
  { heading: 'Received', isMinor: true, cell: ({ createdAt }) => <Moment at={createdAt} /> },
];

export default async function SubmissionsPage(props: QueryProps) {
  const query = await queryOf(props);
  const text = searchTextOf(query);
  const { status, submissions, ...paging } = await getSubmissions(query.get('status'), text, await pageNumberOf(props));
  const tabs = Object.entries(SUBMISSION_STATUSES).map(([name, label]) => ({
    label,
    href: listHref(PATH, query, { status: name }),
    isCurrent: name === status,
    count: name === status ? paging.total : undefined,
  }));
  const nothing = text ? 'Nothing matches' : `Nothing is ${SUBMISSION_STATUSES[status].toLowerCase()}`;
  return (
    <>
      <PageHeader title="Submissions">
        What landlords sent from the Advertise page. Nothing here is public until you approve it.
      </PageHeader>
      <Tabs label="Status" tabs={tabs} />
      <ListSearch path={PATH} label="Search by address, name or email" text={text} keep={{ status }} />
      <AdminTable label="Submissions" rows={submissions} columns={COLUMNS} keyOf={({ id }) => id} />
      {submissions.length === 0 && <Notice as="h2" icon={text ? 'search' : 'check'} title={nothing} />}
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(PATH, query, { page })} />
    </>
  );
}
