import { Figure } from '#components/charts/figure';
import type { MarketHistory, MarketSummary } from '#lib/domain/market/shapes';
import { basisText, figureOf, fromSurvey, isBy, ofPlace, seriesOf, type Survey } from '#lib/domain/market/snapshots';
import { MEASURES } from '#lib/domain/market/measures';
import { COMING_SOON, vacancyText } from '#lib/domain/market/vacancy';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import type { Site } from '#lib/domain/site/site';
import { Choice, ChoiceForm, placeOptions, PublisherChoice } from './choices';
import { ListedSpace } from './listing-figures';
import { MarketPage } from './market-page';
import { OwnerTotals } from './owner-figures';
import { FigureGrid, Lacking, Section } from './section';
import { NoSurvey, SurveyTrend, VacancyRanking } from './survey-figures';

const BESIDE_VACANCY = ['occupancy_rate', 'available_space', 'inventory', 'net_absorption'] as const;
const SHOWN = ['vacancy_rate', ...BESIDE_VACANCY] as const;

function VacancyTable({ survey, today }: { survey: Survey; today: string }) {
  const rows = NEIGHBORHOODS.map(({ slug, name }) => {
    const snapshots = ofPlace(survey.snapshots, slug);
    return [name, ...SHOWN.map((measure) => figureOf(snapshots, measure)), basisText(snapshots, SHOWN, today)];
  });
  const columns = [
    { heading: 'Neighborhood' },
    { heading: 'Vacancy', format: vacancyText },
    ...BESIDE_VACANCY.map((key) => MEASURES[key]),
    { heading: 'Basis' },
  ];
  const stated = rows.filter(([, vacancy]) => vacancy !== null).length;
  return (
    <Figure
      title={`${survey.publisher} gives a vacancy rate for ${stated} of the ${rows.length} neighborhoods`}
      units="Vacant space is empty now. Available space is on offer, whether or not it is empty"
      source={fromSurvey({
        ...survey,
        snapshots: survey.snapshots.filter((row) => SHOWN.some((key) => row[key] !== null)),
      })}
      today={today}
      file="vacancy-rates"
      table={{ columns, rows, missing: COMING_SOON, links: NEIGHBORHOODS.map(({ slug }) => `/neighborhoods/${slug}`) }}
    />
  );
}

type Props = {
  site: Site;
  market: MarketSummary;
  surveys: Survey[];
  survey: Survey | undefined;
  /** The neighborhood whose history is shown. */
  followed: { slug: string; history: MarketHistory } | null;
};

export function VacancyView({ site, market, surveys, survey, followed }: Props) {
  const { today } = site;
  const past =
    survey && followed ? seriesOf(followed.history.snapshots.filter(isBy(survey.publisher)), 'vacancy_rate') : [];
  return (
    <MarketPage site={site} path="/vacancy-rates">
      {survey ? (
        <>
          <Section title="Where space stands empty">
            <ChoiceForm action="/vacancy-rates">
              <PublisherChoice surveys={surveys} chosen={survey} />
              <Choice label="Follow over time" name="place" value={followed?.slug}>
                {placeOptions(NEIGHBORHOODS)}
              </Choice>
            </ChoiceForm>
            <FigureGrid>
              <div className="grid grid-cols-1 gap-5">
                {past.length > 1 ? (
                  <SurveyTrend survey={{ ...survey, snapshots: past }} today={today} measure="vacancy_rate" />
                ) : (
                  <Lacking title="Vacancy: no trend yet">
                    It takes two of this publisher’s reports on the neighborhood, for periods of one length.
                  </Lacking>
                )}
                <ListedSpace site={site} market={market} limit={8} />
              </div>
              <VacancyRanking {...{ survey, today }} />
            </FigureGrid>
          </Section>
          <Section title="Every neighborhood">
            <VacancyTable {...{ survey, today }} />
          </Section>
        </>
      ) : (
        <Section title="Where space stands empty">
          <NoSurvey>
            {`${COMING_SOON}. A vacancy rate takes a survey of every building, let or not, so it cannot be worked out from listings.`}
          </NoSurvey>
          <ListedSpace site={site} market={market} />
        </Section>
      )}
      <Section
        title="The city as a whole"
        lede="The site owner’s estimates. They carry no date, and are not derived from the figures above."
      >
        <OwnerTotals limit={4} />
      </Section>
    </MarketPage>
  );
}
