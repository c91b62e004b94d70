import { SourceLine } from '#components/charts/source-line';
import { known, money } from '#lib/domain/market/formats';
import { shownRate } from '#lib/domain/market/history';
import { fromLeases, type Provenance } from '#lib/domain/market/provenance';
import { readSelection } from '#lib/domain/market/selection';
import type { MarketHistory, MarketReport } from '#lib/domain/market/shapes';
import { figureOf, fromSnapshot, ofPlace, surveysOf, type Survey } from '#lib/domain/market/snapshots';
import { MEASURE_KEYS, MEASURES } from '#lib/domain/market/measures';
import { COMING_SOON } from '#lib/domain/market/vacancy';
import type { Neighborhood } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';
import { FigureGrid, MoreLink, Section } from './section';
import { NoSurvey } from './survey-figures';
import { Trend } from './trend-figures';

type FactsProps = { title: string; facts: [label: string, value: string | null][]; source: Provenance; today: string };

function Facts({ title, facts, source, today }: FactsProps) {
  return (
    <div data-figures className="self-start rounded-md border bg-surface p-4 sm:p-5">
      <h3 className="text-lg leading-snug font-bold tracking-[-0.015em]">{title}</h3>
      <dl className="mt-2 mb-3 gap-x-8 text-sm sm:columns-2">
        {facts.map(([label, value]) => (
          <div key={label} className="flex break-inside-avoid justify-between gap-3 border-b py-2">
            <dt className="text-muted">{label}</dt>
            <dd className="text-right font-semibold">{value ?? COMING_SOON}</dd>
          </div>
        ))}
      </dl>
      <SourceLine {...{ source, today }} />
    </div>
  );
}

/** A publisher's reports of one place, newest first. A vacancy rate that none of them gives is shown as missing. */
const cardsOf = ({ publisher, snapshots }: Survey) =>
  snapshots.map((snapshot, index) => {
    const lacksVacancy = index === 0 && figureOf(snapshots, 'vacancy_rate') === null;
    const shown = MEASURE_KEYS.filter((key) => snapshot[key] !== null || (key === 'vacancy_rate' && lacksVacancy));
    return {
      title: index === 0 ? `What ${publisher} reports` : `What ${publisher} reported for ${snapshot.period}`,
      facts: shown.map((key): FactsProps['facts'][number] => [
        MEASURES[key].heading,
        known(snapshot[key], MEASURES[key].format),
      ]),
      source: fromSnapshot(snapshot),
    };
  });

type Props = { site: Site; place: Neighborhood; report: MarketReport; history: MarketHistory };

export function NeighborhoodMarket({ site, place: { slug, name }, report, history }: Props) {
  const { today } = site;
  const cards = surveysOf(ofPlace(report.snapshots, slug)).flatMap(cardsOf);
  const signed = report.signed[slug];
  const signedRate = shownRate(signed);
  return (
    <Section id="market" title={`The market in ${name}`}>
      <FigureGrid>
        <Trend {...{ site, history }} selection={readSelection(new URLSearchParams({ place: slug }))} of="rent" />
        {cards.map((card) => (
          <Facts key={card.title} {...card} today={today} />
        ))}
        {cards.length === 0 && <NoSurvey>{`Vacancy, inventory and rent growth: ${COMING_SOON}.`}</NoSurvey>}
        {signed && signedRate && (
          <Facts
            title="What tenants signed for in the last 12 months"
            facts={[['Median starting rent per sq ft', money(signedRate)]]}
            source={fromLeases(site, [signed])}
            today={today}
          />
        )}
      </FigureGrid>
      <div className="flex flex-wrap gap-x-8">
        <MoreLink href={`/market-trends?place=${slug}`}>Trends</MoreLink>
        <MoreLink href={`/predictive-analytics?place=${slug}`}>Forecast</MoreLink>
        <MoreLink href={`/neighborhood-analysis?compare=${slug}#compare`}>Compare with others</MoreLink>
      </div>
    </Section>
  );
}
