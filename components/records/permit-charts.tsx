import { BarChart } from '#components/charts/bar-chart';
import { Figure } from '#components/charts/figure';
import { LineChart } from '#components/charts/line-chart';
import { count } from '#lib/domain/format';
import { monthText } from '#lib/domain/market/formats';
import type { Provenance } from '#lib/domain/market/provenance';
import { shareText } from '#lib/domain/records/demographics';
import { activityNote, activityTitle, monthlyActivity } from '#lib/domain/records/permit-activity';
import type { PermitFilters } from '#lib/domain/records/permit-search';
import type { PermitResults } from '#lib/domain/records/shapes';
import { WORK_TYPES, type WorkType } from '#lib/domain/records/work-types';

type Props = { results: PermitResults; filters: PermitFilters; source: Provenance; today?: string };

const PERMITS = { heading: 'Permits', format: count };

function ByMonth({ results, filters, source, today }: Props) {
  const months = monthlyActivity(results, filters);
  return (
    <Figure
      as="h2"
      title={activityTitle(months)}
      units="Permits issued each month, renewals included"
      note={activityNote(months)}
      table={{
        columns: [{ heading: 'Month' }, PERMITS],
        rows: months.map(({ month, permits }) => [month, permits]),
        missing: 'Not loaded',
      }}
      file="permits-by-month"
      {...{ source, today }}
    >
      <LineChart
        name="Permits by month"
        labels={months.map(({ month }) => monthText(month))}
        series={[{ name: 'Permits', values: months.map(({ permits }) => permits) }]}
        format={(permits) => permits.toLocaleString('en-US')}
        startsAtZero
      />
    </Figure>
  );
}

function ByWork({ results: { byWork, total }, source, today }: Props) {
  const bars = Object.entries(byWork)
    .map(([work, value]) => ({ label: WORK_TYPES[work as WorkType], value }))
    .sort((a, b) => b.value - a.value);
  const [first] = bars;
  return (
    first && (
      <Figure
        as="h2"
        title={`${first.label}: ${shareText((first.value / total) * 100)} of these permits`}
        units="Permits by type of work"
        table={{
          columns: [{ heading: 'Type of work' }, PERMITS],
          rows: bars.map(({ label, value }) => [label, value]),
        }}
        file="permits-by-work"
        {...{ source, today }}
      >
        <BarChart name="Permits by type of work" bars={bars} format={count} />
      </Figure>
    )
  );
}

export function PermitCharts(props: Props) {
  const hasMix = Object.keys(props.results.byWork).length > 1;
  return (
    <div className={`mt-6 grid grid-cols-1 items-start gap-5 ${hasMix ? 'lg:grid-cols-[3fr_2fr]' : ''}`}>
      <ByMonth {...props} />
      {hasMix && <ByWork {...props} />}
    </div>
  );
}
