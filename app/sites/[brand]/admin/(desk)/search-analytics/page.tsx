import { PageHeader } from '#components/admin/page-header';
import { PeriodPicker } from '#components/analytics/period-picker';
import { SearchReportView } from '#components/analytics/search-report';
import { Notice } from '#components/ui/notice';
import { UnmetDemandView } from '#components/wanted/unmet-demand-view';
import { readPeriod } from '#lib/domain/analytics/period';
import { newYorkDate } from '#lib/domain/calendar';
import { requireAdmin } from '#lib/server/admin/session';
import { readSearchReport } from '#lib/server/analytics/queries';
import { getCatalogue } from '#lib/server/site/queries';
import { readUnmetDemand } from '#lib/server/wanted/queries';
import type { QueryProps } from '../../../page-props';

export const metadata = { title: 'Search analytics' };

export default async function SearchAnalyticsPage({ searchParams }: QueryProps) {
  const { database } = await requireAdmin();
  const today = newYorkDate(new Date());
  const period = readPeriod(await searchParams, today);
  const [report, demand, { isSample }] = await Promise.all([
    readSearchReport(database, period),
    readUnmetDemand(database, period),
    getCatalogue(),
  ]);
  return (
    <>
      <PageHeader title="Search analytics">
        What visitors look for, and where you have too little to show them.
      </PageHeader>
      <PeriodPicker {...{ period, today }} />
      {report.totals.searches > 0 ? (
        <SearchReportView {...{ report, period }} hasSampleSpaces={isSample} />
      ) : (
        <Notice as="h2" icon="search" title="No searches in this period">
          A search is recorded when a visitor uses the search box or a filter.
        </Notice>
      )}
      <div id="unmet-demand" className="mt-8">
        <UnmetDemandView {...{ demand, period }} />
      </div>
    </>
  );
}
