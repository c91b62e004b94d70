import { Stats } from '#components/ui/stats';
import { count, dollars, plural } from '#lib/domain/format';
import { sizeText } from '#lib/domain/listings/wording';
import type { Figures } from '#lib/domain/market/shapes';
import type { Site } from '#lib/domain/site/site';
import { FiguresNote } from './figures-note';

export function PlaceFigures({ site, name, figures }: { site: Site; name: string; figures: Figures }) {
  const { medianRent, medianRate, medianSize, minSize, maxSize, sampleSize } = figures;
  const priced = `From ${plural(sampleSize, 'priced listing')}`;
  return (
    <section id="figures" aria-labelledby="figures-title">
      <h2 id="figures-title" className="title-section mb-5">
        Rents and sizes in {name}
      </h2>
      <Stats
        stats={[
          {
            label: 'Available or coming soon',
            value: count(figures.availableCount),
            note: `${plural(figures.buildingCount, 'building')} with space on the market`,
          },
          { label: 'Median rent a month', value: medianRent === null ? null : dollars(medianRent), note: priced },
          { label: 'Median per sq ft a year', value: medianRate === null ? null : dollars(medianRate), note: priced },
          {
            label: 'Median size',
            value: medianSize === null ? null : sizeText(medianSize),
            note:
              minSize && maxSize
                ? `${count(minSize)} to ${sizeText(maxSize)} in ${plural(figures.sizeSampleSize, 'listing')}`
                : undefined,
          },
        ]}
      />
      <FiguresNote site={site} />
    </section>
  );
}
