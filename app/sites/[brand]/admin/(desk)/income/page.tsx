import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { Tabs } from '#components/admin/tabs';
import { IncomeChart } from '#components/income/income-chart';
import { newYorkDate } from '#lib/domain/calendar';
import { INCOME_PATH, yearsOf } from '#lib/domain/income/income';
import { requireAdmin } from '#lib/server/admin/session';
import { readLedgerByMonth } from '#lib/server/income/read-income';
import { queryOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Income' };

export default async function IncomePage(props: QueryProps) {
  const ledger = await readLedgerByMonth(await requireAdmin());
  const today = newYorkDate(new Date());
  const years = yearsOf(ledger.sums, today);
  const asked = (await queryOf(props)).get('year');
  const year = years.find((one) => one === asked);
  const tabs = [
    { label: 'Last 12 months', href: INCOME_PATH, isCurrent: !year },
    ...years.map((one) => ({ label: one, href: `${INCOME_PATH}?year=${one}`, isCurrent: one === year })),
  ];
  const download = (
    <a href="/api/admin/income/export" download className="button">
      Export all months
    </a>
  );
  return (
    <>
      <PageHeader title="Income" actions={years.length > 0 && download}>
        What application fees and promotions have brought in. The export adds up each month’s payments, refunds and
        disputes.
      </PageHeader>
      {years.length > 0 && <Tabs label="Period" tabs={tabs} />}
      <PageSection title="By month">
        <IncomeChart {...{ ledger, today, year }} />
      </PageSection>
    </>
  );
}
