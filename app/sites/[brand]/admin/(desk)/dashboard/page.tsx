import { PageHeader } from '#components/admin/page-header';
import { Funnel } from '#components/dashboard/funnel';
import { ClearTasks, TaskList } from '#components/dashboard/task-list';
import { WaitingTenants } from '#components/dashboard/waiting-tenants';
import { Warnings } from '#components/dashboard/warnings';
import { TodaysTours } from '#components/tours/todays-tours';
import { DESK_TOURS_PAGE } from '#lib/domain/tours/tour';
import { getDashboard } from '#lib/server/dashboard/queries';
import { queryOf, type QueryProps } from '../../../page-props';
import { MonthlyIncome } from '../income/monthly-income';

export const metadata = { title: 'Today' };

const COLUMNS = 'grid grid-cols-1 items-start gap-x-10 gap-y-8 xl:grid-cols-2';
const STACK = 'grid grid-cols-1 gap-8';

export default async function DashboardPage(props: QueryProps) {
  const { work, waiting, agenda, funnel, period, warnings } = await getDashboard((await queryOf(props)).get('days'));
  return (
    <>
      <PageHeader title="Today">
        {(warnings.mailWaitsUntil || warnings.isAddressHidden) && <Warnings {...warnings} />}
      </PageHeader>
      <div className={COLUMNS}>
        <div className={STACK}>
          <TaskList title="Gone wrong" tasks={work.trouble} isTrouble />
          <WaitingTenants {...waiting} />
        </div>
        <div className={STACK}>
          <TodaysTours agenda={agenda} href={DESK_TOURS_PAGE} />
          <TaskList title="To decide" tasks={work.decisions} />
          <TaskList title="When there is time" tasks={work.upkeep} />
          <ClearTasks tasks={work.clear} />
        </div>
      </div>
      <div className={`${COLUMNS} mt-10 border-t pt-8`}>
        <Funnel counts={funnel} period={period} />
        <MonthlyIncome />
      </div>
    </>
  );
}
