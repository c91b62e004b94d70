import { Figure } from '#components/charts/figure';
import { StackedBars } from '#components/charts/stacked-bars';
import { Notice } from '#components/ui/notice';
import { plural } from '#lib/domain/format';
import { INCOME_LINES, incomeByMonth, incomeFinding } from '#lib/domain/income/income';
import type { LedgerByMonth } from '#lib/domain/income/shapes';
import { LINES } from '#lib/domain/ledger/ledger';
import { money } from '#lib/domain/ledger/money';
import { monthText } from '#lib/domain/market/formats';
import { sum } from '#lib/domain/statistics';

const SERIES = INCOME_LINES.map((line) => `${LINES[line]}s`);
const METHOD = 'A refund counts in the month that it is made or comes due. Stripe’s own fees are not taken off.';

const inDollars = (heading: string) => ({ heading, format: (dollars: number) => money(Math.round(dollars * 100)) });

export function IncomeChart({ ledger, today, year }: { ledger: LedgerByMonth; today: string; year?: string }) {
  const { sums, depositsHeld, testPayments } = ledger;
  const months = incomeByMonth(sums, today, year);
  const leftOut = [
    depositsHeld > 0 && `You hold ${money(depositsHeld)} of deposits today, which are not income.`,
    testPayments > 0 && `Left out: ${plural(testPayments, 'payment')} in Stripe’s test mode.`,
  ]
    .filter(Boolean)
    .join(' ');
  if (months.length === 0)
    return (
      <Notice icon="info" title="No income yet">
        <span className="text-sm">Application fees and promotions show here once they are paid. {leftOut}</span>
      </Notice>
    );

  return (
    <Figure
      title={incomeFinding(months)}
      units="Dollars a month, New York time, after refunds and disputes"
      source={{ name: 'This site’s ledger', date: today }}
      table={{
        columns: [{ heading: 'Month' }, ...[...SERIES, 'Income'].map(inDollars)],
        rows: months.map(({ month, parts }) => [
          monthText(month),
          ...[...parts, sum(parts)].map((cents) => cents / 100),
        ]),
      }}
      file={`income-${year ?? today}`}
      note={`${leftOut} ${METHOD}`}
    >
      <StackedBars name="Income in each month" series={SERIES} rows={months} format={money} />
    </Figure>
  );
}
