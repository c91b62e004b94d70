import { AdminTable, type Column } from '#components/admin/admin-table';
import { ListSearch } from '#components/admin/list-search';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { ApplicationStatus, paymentText } from '#components/applications/application-status';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { adminPath, applicantOf, propertyOf, type Application } from '#lib/domain/applications/application';
import { listApplications } from '#lib/server/applications/queries';
import { takesPayment } from '#lib/server/applications/terms';
import { getSiteSettings } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Applications' };

const PATH = '/admin/applications';

const COLUMNS: Column<Application>[] = [
  {
    heading: 'Applicant',
    cell: (application) => (
      <div className="wrap-anywhere">
        <Link href={adminPath(application)} className="link inline-block py-0.5 font-semibold">
          {applicantOf(application)}
        </Link>
        <p className="text-muted max-md:hidden md:line-clamp-1">{application.answers.businessName}</p>
        <p className="text-muted max-md:line-clamp-2 md:hidden">{propertyOf(application)}</p>
      </div>
    ),
  },
  {
    heading: 'Space',
    cell: (application) => <p className="line-clamp-2 wrap-anywhere">{propertyOf(application)}</p>,
    isMinor: true,
  },
  { heading: 'Status', cell: (application) => <ApplicationStatus application={application} /> },
  { heading: 'Payment', cell: paymentText, isMinor: true },
  { heading: 'Received', cell: ({ createdAt }) => <Moment at={createdAt} />, isNumber: true, isMinor: true },
];

export default async function ApplicationsPage(props: QueryProps) {
  const query = await queryOf(props);
  const { applications, paging, view, views, text } = await listApplications(query, await pageNumberOf(props));
  const settings = await getSiteSettings();
  const tabs = views.map(({ name, ...tab }) => ({
    ...tab,
    href: listHref(PATH, query, { view: name }),
    isCurrent: name === view,
  }));

  return (
    <>
      <PageHeader title="Applications">
        {settings.applications_enabled ? 'Visitors see APPLY on each listing' : 'Only admins see APPLY'}, and payments
        are {takesPayment(settings) ? 'on' : 'off'}
        {settings.payments_enabled && !takesPayment(settings) && ', since Stripe’s keys are missing'}. Change either in{' '}
        <Link href="/admin/settings" className="link">
          Settings
        </Link>
        .
      </PageHeader>
      <Tabs label="Applications by status" tabs={tabs} />
      <ListSearch path={PATH} label="Name, address or reference" text={text} keep={{ view }} />
      <AdminTable label="Applications" rows={applications} columns={COLUMNS} keyOf={({ id }) => id} />
      {applications.length === 0 && (
        <Notice
          as="h2"
          icon="notepad"
          title={text || view !== 'all' ? 'No application matches' : 'No applications yet'}
        />
      )}
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(PATH, query, { page })} />
    </>
  );
}
