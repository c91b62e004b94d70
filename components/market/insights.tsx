import { SourceLine } from '#components/charts/source-line';
import { Link } from '#components/ui/link';
import { money } from '#lib/domain/market/formats';
import { neighborhoodSummaries } from '#lib/domain/market/neighborhood-summaries';
import { fromListings, type Provenance } from '#lib/domain/market/provenance';
import { INSIGHT_RULES, insightsOf, meeting, PREMIUM, RANKING_RULES } from '#lib/domain/market/rules';
import type { MarketSummary } from '#lib/domain/market/shapes';
import { fromSnapshot, placeName, type Survey } from '#lib/domain/market/snapshots';
import { MEASURES } from '#lib/domain/market/measures';
import type { Site } from '#lib/domain/site/site';
import { BarFigure } from './plain-figures';
import { Lacking } from './section';
import { sourceOfRanked, surveyBars } from './survey-figures';

type Card = { kind: keyof typeof INSIGHT_RULES; slug: string; name: string; figure: string; source: Provenance };

function Cards({ cards, today }: { cards: Card[]; today: string }) {
  return (
    <ul className="card-grid empty:hidden">
      {cards.map(({ kind, slug, name, figure, source }) => (
        <li key={kind + slug} data-figures className="card p-4">
          <p className="eyebrow text-accent">{INSIGHT_RULES[kind].label}</p>
          <div className="mt-1 flex items-baseline justify-between gap-3">
            <h3 className="title-group">
              <Link href={`/neighborhoods/${slug}`} className="card-link">
                {name}
              </Link>
            </h3>
            <p className="text-2xl font-bold tracking-tight">{figure}</p>
          </div>
          <p className="mt-1 mb-3 flex-1 text-sm first-letter:uppercase">{INSIGHT_RULES[kind].rule}.</p>
          <SourceLine {...{ source, today }} />
        </li>
      ))}
    </ul>
  );
}

export function SurveyInsights({ survey, today }: { survey: Survey; today: string }) {
  const cards = insightsOf(survey.snapshots).map(({ kind, snapshot, value }) => ({
    kind,
    slug: snapshot.neighborhood_slug,
    name: placeName(snapshot),
    figure: MEASURES[INSIGHT_RULES[kind].measure].format(value),
    source: fromSnapshot(snapshot),
  }));
  if (cards.length > 0) return <Cards {...{ cards, today }} />;
  return (
    <Lacking title="Nothing stands out">
      No neighborhood in this publisher’s figures is hot, an opportunity or premium.
    </Lacking>
  );
}

/** Premium is the one rule that asking rents alone can decide. */
export function ListingInsights({ site, market }: { site: Site; market: MarketSummary }) {
  const cards = neighborhoodSummaries(market)
    .flatMap(({ medianRate, ...place }) =>
      medianRate && medianRate > PREMIUM.rentAbove ? { ...place, medianRate } : [],
    )
    .sort((a, b) => b.medianRate - a.medianRate)
    .slice(0, PREMIUM.limit)
    .map(({ slug, name, medianRate, sampleSize }): Card => {
      return { kind: 'premium', slug, name, figure: money(medianRate), source: fromListings(site, sampleSize) };
    });
  return <Cards cards={cards} today={site.today} />;
}

export function Ranking({ survey, today, of }: { survey: Survey; today: string; of: keyof typeof RANKING_RULES }) {
  const { label, rule, measure } = RANKING_RULES[of];
  const ranked = meeting(survey.snapshots, RANKING_RULES[of]);
  const bars = surveyBars(ranked);
  const [top] = bars;
  if (!top) {
    return (
      <Lacking title={`${label}: none`}>
        <span data-method>No neighborhood has {rule}.</span>
      </Lacking>
    );
  }
  return (
    <BarFigure
      title={`${label}: ${top.label} ${bars.length > 1 ? 'comes first' : 'is the only one'}`}
      units={`${MEASURES[measure].heading}, where there is ${rule}`}
      source={sourceOfRanked(survey, ranked)}
      file={label.toLowerCase().replace(' ', '-')}
      measure={MEASURES[measure]}
      {...{ bars, today }}
    />
  );
}
