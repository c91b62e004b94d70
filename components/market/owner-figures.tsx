import { Figure } from '#components/charts/figure';
import { dollars } from '#lib/domain/format';
import { signedPercent } from '#lib/domain/market/formats';
import { fromOwner, OWNER_BREAKDOWN, OWNER_COMPARISON, OWNER_TOTALS } from '#lib/domain/market/owner-figures';
import { BarFigure } from './plain-figures';
import { FigureGrid, SourcedStats } from './section';

const INVENTORY = { heading: 'Inventory, millions of sq ft', format: (millions: number) => `${millions.toFixed(1)}M` };

export function OwnerTotals({ limit }: { limit?: number }) {
  return <SourcedStats stats={OWNER_TOTALS.slice(0, limit)} source={fromOwner('city totals')} />;
}

export function OwnerBoroughs() {
  return (
    <FigureGrid>
      <BarFigure
        title="Manhattan has most of the city’s office space"
        units="Inventory by borough, in sq ft"
        source={fromOwner('borough breakdown')}
        file="owner-borough-breakdown"
        of="Borough"
        measure={INVENTORY}
        bars={OWNER_BREAKDOWN.map(({ borough, inventory, neighborhoods }) => ({
          label: borough,
          value: inventory,
          note: `${neighborhoods} neighborhoods`,
        }))}
      />
      <Figure
        title="Manhattan costs the most, and Brooklyn’s rents grow fastest"
        units="Rent is in dollars per sq ft a year. The score is the owner’s rating"
        source={fromOwner('borough comparison')}
        file="owner-borough-comparison"
        table={{
          columns: [
            { heading: 'Borough' },
            { heading: 'Rent', format: dollars },
            { heading: 'Growth', format: signedPercent },
            INVENTORY,
            { heading: 'Score', format: String },
          ],
          rows: OWNER_COMPARISON.map(({ borough, rent, growth, inventory, score }) => [
            borough,
            rent,
            growth,
            inventory,
            score,
          ]),
        }}
      />
    </FigureGrid>
  );
}
