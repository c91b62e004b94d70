import { BarChart } from '#components/charts/bar-chart';
import { Figure } from '#components/charts/figure';
import { dollars } from '#lib/domain/format';
import { homeRentText, incomeText, periodText, type Census } from '#lib/domain/records/demographics';
import { SURVEY } from './census-source';

const MEASURES = {
  rent: {
    topic: 'housing',
    estimate: 'medianRent',
    margin: 'rentMargin',
    format: homeRentText,
    subject: 'Home rents',
    units: 'Median gross rent a month, utilities included',
  },
  income: {
    topic: 'work',
    estimate: 'medianIncome',
    margin: 'incomeMargin',
    format: incomeText,
    subject: 'Household incomes',
    units: 'Median household income a year',
  },
} as const;

/** By statistical area, since that is what a median is published for. */
export function CensusChart({ census, measure }: { census: Census; measure: keyof typeof MEASURES }) {
  const { topic, estimate, margin, format, subject, units } = MEASURES[measure];
  const areas = census.areas
    .flatMap((area) =>
      area[estimate] ? [{ label: area.name, value: area[estimate], margin: area[margin] ?? null }] : [],
    )
    .sort((a, b) => b.value - a.value);
  const [highest, lowest, lastYear] = [areas[0], areas.at(-1), census.lastYears[topic]];
  if (!highest || !lowest) return null;
  return (
    <Figure
      title={`${subject} run from ${format(lowest.value)} in ${lowest.label} to ${format(highest.value)} in ${highest.label}`}
      units={`${units}, ${periodText(lastYear)}, in ${lastYear} dollars`}
      source={{ name: SURVEY, date: `${lastYear}-12-31` }}
      file={`median-${measure}-by-area`}
      table={{
        columns: [{ heading: 'Area' }, { heading: 'Median', format }, { heading: 'Margin of error', format: dollars }],
        rows: areas.map((area) => [area.label, area.value, area.margin]),
      }}
    >
      <BarChart
        name={units}
        format={format}
        bars={areas.map((area) => ({
          ...area,
          note: area.margin ? `Give or take ${dollars(area.margin)}` : undefined,
        }))}
      />
    </Figure>
  );
}
