import { PageSection } from '#components/admin/page-section';
import { IncomeChart } from '#components/income/income-chart';
import { Link } from '#components/ui/link';
import { newYorkDate } from '#lib/domain/calendar';
import { INCOME_PATH } from '#lib/domain/income/income';
import { requireAdmin } from '#lib/server/admin/session';
import { readLedgerByMonth } from '#lib/server/income/read-income';

export async function MonthlyIncome() {
  const ledger = await readLedgerByMonth(await requireAdmin());
  const more = (
    <Link href={INCOME_PATH} className="link py-1 text-sm font-semibold">
      By year, and export
    </Link>
  );
  return (
    <PageSection title="Income by month" actions={more}>
      <IncomeChart ledger={ledger} today={newYorkDate(new Date())} />
    </PageSection>
  );
}
