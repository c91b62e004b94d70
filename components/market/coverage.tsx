import { Figure } from '#components/charts/figure';
import { count } from '#lib/domain/format';
import { MIN_SAMPLE_SIZE, shownFigures } from '#lib/domain/market/figures';
import type { MarketReport, MarketSummary } from '#lib/domain/market/shapes';
import { ofPlace, surveysOf } from '#lib/domain/market/snapshots';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';

export function Coverage({ site, market, report }: { site: Site; market: MarketSummary; report: MarketReport }) {
  const priced = (slug: string) => shownFigures(market.neighborhoods[slug]).sampleSize;
  const covered = NEIGHBORHOODS.filter(({ slug }) => priced(slug) >= MIN_SAMPLE_SIZE).length;
  return (
    <Figure
      title={`${covered} of the ${NEIGHBORHOODS.length} neighborhoods ${covered === 1 ? 'has' : 'have'} enough listings for a median rent`}
      units="What each source holds. Leases are those of the last 12 months"
      source={{
        name: `Counts of the records on ${site.name}`,
        date: site.today,
        sampleSize: `${NEIGHBORHOODS.length} neighborhoods`,
        isSample: site.catalogue.isSample,
      }}
      file="coverage"
      table={{
        columns: [
          { heading: 'Neighborhood' },
          ...['Priced listings', 'Publishers', 'Leases'].map((heading) => ({ heading, format: count })),
        ],
        rows: NEIGHBORHOODS.map(({ slug, name }) => [
          name,
          priced(slug),
          surveysOf(ofPlace(report.snapshots, slug)).length,
          report.signed[slug]?.sampleSize ?? 0,
        ]),
        links: NEIGHBORHOODS.map(({ slug }) => `/neighborhoods/${slug}`),
      }}
    />
  );
}
