import { count, plural } from '#lib/domain/format';
import { MIN_SAMPLE_SIZE, shownFigures } from '#lib/domain/market/figures';
import { area, compact, inCents, money } from '#lib/domain/market/formats';
import { fromListings } from '#lib/domain/market/provenance';
import { rentBuckets } from '#lib/domain/market/report';
import type { MarketReport, MarketSummary } from '#lib/domain/market/shapes';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';
import { BarFigure, type Frame } from './plain-figures';
import { Lacking } from './section';

export const ASKING_UNITS = 'Median asking rent, dollars per sq ft a year';
export const ASKING = { heading: 'Median asking rent per sq ft', format: money };

type Props = { site: Site; market: MarketSummary; as?: Frame['as'] };

function TooFewListings() {
  return (
    <Lacking title="Too few priced listings">
      A median needs {MIN_SAMPLE_SIZE} spaces on the market that state a rent and a size.
    </Lacking>
  );
}

export function BoroughRents({ site, market, as }: Props) {
  const boroughs = BOROUGHS.filter(({ name }) => market.boroughs[name]).map((borough) => ({
    ...borough,
    ...shownFigures(market.boroughs[borough.name]),
  }));
  const bars = boroughs
    .flatMap(({ name, medianRate, sampleSize }) =>
      medianRate === null ? [] : { label: name, value: medianRate, note: plural(sampleSize, 'priced listing') },
    )
    .sort((a, b) => b.value - a.value);
  const [top] = bars;
  if (!top) return <TooFewListings />;

  const table = {
    columns: [
      { heading: 'Borough' },
      ASKING,
      { heading: 'Lower quartile', format: money },
      { heading: 'Upper quartile', format: money },
      { heading: 'Priced listings', format: count },
      { heading: 'Listed space', format: area },
    ],
    rows: boroughs.map(({ name, medianRate, lowRate, highRate, sampleSize, totalSize }) => [
      name,
      ...[medianRate, lowRate, highRate].map(inCents),
      sampleSize,
      totalSize || null,
    ]),
    links: boroughs.map(({ slug }) => `/boroughs/${slug}`),
  };
  return (
    <BarFigure
      title={`${top.label} asks ${bars.length > 1 ? 'the most, at ' : ''}${money(top.value)} per sq ft`}
      units={ASKING_UNITS}
      source={fromListings(
        site,
        boroughs.reduce((sum, { sampleSize }) => sum + sampleSize, 0),
      )}
      file="asking-rent-by-borough"
      measure={ASKING}
      {...{ bars, table, as }}
    />
  );
}

export function RentBuckets({ site, report }: { site: Site; report: MarketReport }) {
  const buckets = rentBuckets(report);
  const total = buckets.reduce((sum, { value }) => sum + value, 0);
  const [commonest] = buckets.toSorted((a, b) => b.value - a.value);
  if (!commonest || total === 0) return null;
  const share = (value: number) => `${Math.round((value / total) * 100)}%`;
  return (
    <BarFigure
      title={`${share(commonest.value)} of priced spaces ask ${commonest.label.toLowerCase()} per sq ft`}
      units="Spaces on the market, by asking rent per sq ft a year"
      source={fromListings(site, total)}
      file="rent-distribution"
      of="Asking rent"
      measure={{ heading: 'Spaces', format: count }}
      bars={buckets.map((bucket) => ({
        ...bucket,
        note: `${share(bucket.value)} of priced spaces`,
        isHighlighted: bucket === commonest,
      }))}
    />
  );
}

const MOST_BARS = 12;

export function ListedSpace({ site, market, as, limit = MOST_BARS }: Props & { limit?: number }) {
  const places = NEIGHBORHOODS.map(({ slug, name }) => ({ name, ...shownFigures(market.neighborhoods[slug]) }))
    .filter(({ totalSize }) => totalSize > 0)
    .sort((a, b) => b.totalSize - a.totalSize)
    .slice(0, limit);
  const [top] = places;
  if (!top)
    return (
      <Lacking title="No space is listed yet">This needs a listing with a size in one of the neighborhoods.</Lacking>
    );
  return (
    <BarFigure
      title={`${top.name} has the most space listed here: ${area(top.totalSize)}`}
      units="Square feet on the market on this site, where there is most"
      note="This is not a vacancy rate. It counts only what is listed here, and is no share of any total."
      source={fromListings(
        site,
        places.reduce((sum, { sizeSampleSize }) => sum + sizeSampleSize, 0),
      )}
      file="listed-space"
      as={as}
      measure={{ heading: 'Listed square feet', format: compact }}
      bars={places.map(({ name, totalSize, sizeSampleSize }) => ({
        label: name,
        value: totalSize,
        note: plural(sizeSampleSize, 'listing'),
      }))}
    />
  );
}
