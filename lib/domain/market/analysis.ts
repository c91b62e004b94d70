import { count, dollars, plural } from '#lib/domain/format';
import { sizeText } from '#lib/domain/listings/wording';
import { NEIGHBORHOODS, neighborhoodBySlug, type Neighborhood } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';
import { sum } from '#lib/domain/statistics';
import { MIN_SAMPLE_SIZE, shownFigures } from './figures';
import { days, inCents, money } from './formats';
import { shownRate } from './history';
import { neighborhoodSummaries } from './neighborhood-summaries';
import { comparable, COMPARABLE_MONTHS } from './periods';
import { fromLeases, fromListings, type Provenance } from './provenance';
import type { Figures, MarketReport, MarketSummary } from './shapes';
import { basisText, figureOf, fromSurvey, ofPlace, type Survey } from './snapshots';
import { MEASURE_KEYS, MEASURES, type Measure } from './measures';

export const MAX_COMPARED = 4;
const COMPARED_AT_FIRST = 3;

/** Something that neighborhoods can be ranked by. */
export type Yardstick = {
  key: string;
  heading: string;
  format(value: number): string;
  of(slug: string): number | null;
};

/** One source's yardsticks. `lacks` says what it takes to have a figure. */
export type Analysis = {
  name: string;
  lacks: string;
  yardsticks: Yardstick[];
  /** What one neighborhood's figures for these yardsticks rest on. */
  basis(slug: string, shown: Yardstick[]): string | null;
  provenance(slugs: string[], shown: Yardstick[]): Provenance;
};

const LISTING_YARDSTICKS: [string, string, (value: number) => string, keyof Figures, keyof Figures][] = [
  ['rate', 'Median asking rent per sq ft', money, 'medianRate', 'sampleSize'],
  ['rent', 'Median rent a month', dollars, 'medianRent', 'sampleSize'],
  ['size', 'Median size', sizeText, 'medianSize', 'sizeSampleSize'],
  ['days', 'Median time on market', days, 'medianDays', 'daysSampleSize'],
  ['available', 'Spaces available or coming soon', count, 'availableCount', 'availableCount'],
];

function ofListings(site: Site, market: MarketSummary): Analysis {
  const figures = (slug: string) => shownFigures(market.neighborhoods[slug]);
  function sampleOf(slug: string, [lead]: Yardstick[]) {
    const [, , , , size = 'sampleSize'] = LISTING_YARDSTICKS.find(([key]) => key === lead?.key) ?? [];
    return figures(slug)[size] ?? 0;
  }
  return {
    name: 'Listings',
    lacks: `A median takes ${MIN_SAMPLE_SIZE} listings that state the figure.`,
    yardsticks: LISTING_YARDSTICKS.map(([key, heading, format, field]) => ({
      ...{ key, heading, format },
      of: (slug) => inCents(figures(slug)[field]),
    })),
    basis: (slug, shown) => plural(sampleOf(slug, shown), 'listing'),
    provenance: (slugs, shown) => fromListings(site, sum(slugs.map((slug) => sampleOf(slug, shown)))),
  };
}

function ofSurvey({ publisher, snapshots }: Survey): Analysis {
  const keyOf = (measure: Measure) => measure.replaceAll('_', '-');
  const stating = (measure: Measure) => comparable(snapshots.filter((row) => row[measure] !== null));
  const measuresOf = (shown: Yardstick[]) =>
    MEASURE_KEYS.filter((measure) => shown.some(({ key }) => key === keyOf(measure)));
  const behind = (shown: Yardstick[]) => [...new Set(measuresOf(shown).flatMap(stating))];
  return {
    name: publisher,
    lacks: `It takes a publisher’s report on the neighborhood, within ${COMPARABLE_MONTHS} months of its newest.`,
    yardsticks: MEASURE_KEYS.map((measure) => ({
      ...MEASURES[measure],
      key: keyOf(measure),
      of: (slug) => figureOf(ofPlace(stating(measure), slug), measure),
    })),
    basis: (slug, shown) => basisText(ofPlace(behind(shown), slug), measuresOf(shown)),
    provenance: (slugs, shown) =>
      fromSurvey({ publisher, snapshots: slugs.flatMap((slug) => ofPlace(behind(shown), slug)) }),
  };
}

const ofLeases = (site: Site, { signed }: MarketReport): Analysis => ({
  name: 'Signed leases',
  lacks: `A median takes ${MIN_SAMPLE_SIZE} reported leases from the last 12 months.`,
  yardsticks: [
    {
      key: 'signed',
      heading: 'Median signed rent per sq ft',
      format: money,
      of: (slug) => shownRate(signed[slug]),
    },
  ],
  basis: (slug) => plural(signed[slug]?.sampleSize ?? 0, 'lease'),
  provenance: (slugs) =>
    fromLeases(
      site,
      slugs.flatMap((slug) => signed[slug] ?? []),
    ),
});

export const analysesOf = (site: Site, market: MarketSummary, report: MarketReport, survey?: Survey) => [
  ofListings(site, market),
  ofSurvey(survey ?? { publisher: 'Publishers', snapshots: [] }),
  ofLeases(site, report),
];

/** Highest first. Equal figures share a rank, and a neighborhood with none has no rank. */
export function rankPlaces({ of }: Pick<Yardstick, 'of'>, places: readonly Neighborhood[] = NEIGHBORHOODS) {
  const stated = places
    .flatMap((place) => {
      const value = of(place.slug);
      return value === null ? [] : { place, value };
    })
    .sort((a, b) => b.value - a.value);
  return {
    ranked: stated.map((entry) => ({ ...entry, rank: stated.findIndex(({ value }) => value === entry.value) + 1 })),
    unranked: places.filter(({ slug }) => of(slug) === null),
  };
}

/** Those asked for, or else the ones with the most spaces. */
export function comparedPlaces(asked: string[], market: MarketSummary): Neighborhood[] {
  const known = (slugs: string[]) => [...new Set(slugs)].flatMap((slug) => neighborhoodBySlug(slug) ?? []);
  const chosen = known(asked).slice(0, MAX_COMPARED);
  return chosen.length > 0
    ? chosen
    : known(
        neighborhoodSummaries(market)
          .slice(0, COMPARED_AT_FIRST)
          .map(({ slug }) => slug),
      );
}
