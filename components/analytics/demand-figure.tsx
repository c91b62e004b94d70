import { Figure } from '#components/charts/figure';
import { PairedBars } from '#components/charts/paired-bars';
import { demandFinding, percent, type Demand } from '#lib/domain/analytics/demand';
import { count, plural } from '#lib/domain/format';
import type { Provenance } from '#lib/domain/market/provenance';

const MOST_BARS = 10;
const COLUMNS = [
  { heading: 'Visits', format: count },
  { heading: 'Share of demand', format: percent },
  { heading: 'Spaces', format: count },
  { heading: 'Share of spaces', format: percent },
];

type Props = { subject: 'Neighborhood' | 'Size'; rows: Demand[]; source: Provenance; note: string };

export function DemandFigure({ subject, rows, source, note }: Props) {
  const name = subject.toLowerCase();
  return (
    <Figure
      as="h2"
      title={demandFinding(rows, name)}
      units={`Demand against supply by ${name}. Each bar is a share of its own total`}
      file={`demand-by-${name}`}
      table={{
        columns: [{ heading: subject }, ...COLUMNS],
        rows: rows.map((row) => [row.label, row.visits, row.visitShare, row.spaces, row.spaceShare]),
        links: rows.map(({ href }) => href),
      }}
      {...{ source, note }}
    >
      <PairedBars
        name={`Demand and supply by ${name}`}
        series={['Visits that searched', 'Spaces on the market']}
        pairs={rows.slice(0, MOST_BARS).map(({ label, visits, visitShare, spaces, spaceShare }) => ({
          label,
          bars: [
            { value: visitShare, text: plural(visits, 'visit') },
            { value: spaceShare, text: plural(spaces, 'space') },
          ],
        }))}
      />
    </Figure>
  );
}
