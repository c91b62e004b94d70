import { Figure } from '#components/charts/figure';
import { LineChart } from '#components/charts/line-chart';
import {
  DEFINITIONS,
  FIGURES,
  findingOf,
  PERIODS,
  shortDate,
  totalOf,
  type FigureName,
  type Step,
} from '#lib/domain/figures/figures';
import type { SpaceReport } from '#lib/domain/figures/report';
import { count } from '#lib/domain/format';
import type { Provenance } from '#lib/domain/market/provenance';

const CHARTS: [lead: keyof typeof DEFINITIONS, ...others: FigureName[]][] = [
  ['views'],
  ['saves'],
  ['inquiries', 'tours'],
];

/** Views outnumber the rest many times over, so each has an axis of its own. */
export function ActivityCharts({ report, source }: { report: SpaceReport; source: Provenance }) {
  const { steps, period, listing, viewsBeginOn } = report;
  // Before the record of views begins, they are unknown.
  const valueOf = (step: Step, name: FigureName) =>
    name === 'views' && viewsBeginOn && step.to < viewsBeginOn ? null : step[name];
  const { unit } = PERIODS[period];
  const totals = totalOf(steps);
  return (
    <div className="grid grid-cols-1 gap-4 empty:hidden lg:grid-cols-2 lg:[&>:first-child:nth-last-child(odd)]:col-span-2">
      {CHARTS.filter(([lead]) => totals[lead] > 0).map((names) => {
        const [lead] = names;
        const units = `${FIGURES[lead].label} a ${unit}`;
        return (
          <Figure
            key={lead}
            title={findingOf(lead, steps)}
            units={unit === 'week' ? `${units}, by the week’s last day` : units}
            note={DEFINITIONS[lead]}
            source={source}
            file={`${listing.slug}-${lead}`}
            table={{
              columns: [
                { heading: unit === 'week' ? 'Week to' : 'Day' },
                ...names.map((name) => ({ heading: FIGURES[name].label, format: count })),
              ],
              rows: steps.map((step) => [step.to, ...names.map((name) => valueOf(step, name))]),
            }}
          >
            <LineChart
              name={units}
              labels={steps.map(({ to }) => shortDate(to))}
              series={names.map((name) => ({
                name: FIGURES[name].label,
                values: steps.map((step) => valueOf(step, name)),
                isDashed: name !== lead,
              }))}
              format={count}
              startsAtZero
            />
          </Figure>
        );
      })}
    </div>
  );
}
