import { PageHeader } from '#components/admin/page-header';
import { Funnel } from '#components/dashboard/funnel';
import { TaskList } from '#components/dashboard/task-list';
import { Warnings } from '#components/dashboard/warnings';
import { getDashboard } from '#lib/server/dashboard/queries';
import { queryOf, type QueryProps } from '../../../page-props';
import { MonthlyIncome } from '../income/monthly-income';
import { ToursToday } from '../tours/tours-today';

export const metadata = { title: 'Today' };

export default async function DashboardPage(props: QueryProps) {
  const { tasks, funnel, period, warnings } = await getDashboard((await queryOf(props)).get('days'));
  return (
    <>
      <PageHeader title="Today">
        {(warnings.mailWaitsUntil || warnings.isAddressHidden) && <Warnings {...warnings} />}
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 xl:grid-cols-2">
        <TaskList counts={tasks} />
        <Funnel counts={funnel} period={period} />
        <ToursToday />
        <MonthlyIncome />
      </div>
    </>
  );
}
