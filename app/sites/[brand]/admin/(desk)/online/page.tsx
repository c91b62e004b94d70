import { AdminTable, type Column } from '#components/admin/admin-table';
import { AutoRefresh } from '#components/admin/auto-refresh';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Notice } from '#components/ui/notice';
import type { VisitorsOnline } from '#lib/domain/analytics/shapes';
import { count, plural } from '#lib/domain/format';
import { OTHER_PAGE } from '#lib/domain/tracking/recorded-page';
import { requireAdmin } from '#lib/server/admin/session';
import { readVisitorsOnline } from '#lib/server/analytics/queries';

export const metadata = { title: 'Online' };

const REFRESH_SECONDS = 5;

const COLUMNS: Column<VisitorsOnline['pages'][number]>[] = [
  {
    heading: 'Page',
    cell: ({ page, listing }) =>
      page === OTHER_PAGE ? (
        'A private link, or a page that does not exist'
      ) : (
        <a href={page} className="link wrap-anywhere">
          {listing ?? (page === '/' ? 'Home page' : page)}
        </a>
      ),
  },
  { heading: 'Visitors', cell: ({ visitors }) => count(visitors), isNumber: true },
];

export default async function OnlinePage() {
  const { total, pageCount, pages } = await readVisitorsOnline((await requireAdmin()).database);
  return (
    <div className="max-w-3xl">
      <PageHeader title="Online" actions={<AutoRefresh seconds={REFRESH_SECONDS} />}>
        Visitors who had the site in view in the last 30 seconds. Each browser tab counts once, your own included.
      </PageHeader>
      {total === 0 ? (
        <Notice as="h2" icon="team" title="Nobody is on the site just now" />
      ) : (
        <h2 className="title-group mb-3">
          {plural(total, 'visitor')} on {plural(pageCount, 'page')}
        </h2>
      )}
      <AdminTable label="Visitors by page" rows={pages} columns={COLUMNS} keyOf={({ page }) => page} />
      <p className="mt-3 text-sm text-muted">
        {pageCount > pages.length && `These are the ${pages.length} busiest pages. `}
        As of <Moment at={new Date().toISOString()} />.
      </p>
    </div>
  );
}
