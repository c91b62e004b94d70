import { count, plural } from '#lib/domain/format';
import { MIN_SAMPLE_SIZE, shownFigures } from '#lib/domain/market/figures';
import { area, known, money } from '#lib/domain/market/formats';
import { shownRate } from '#lib/domain/market/history';
import { fromLeases, fromListings, listingsNote } from '#lib/domain/market/provenance';
import type { MarketReport, MarketSummary } from '#lib/domain/market/shapes';
import { chooseSurvey, surveysOf } from '#lib/domain/market/snapshots';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import type { Site } from '#lib/domain/site/site';
import { ChoiceForm, PublisherChoice } from './choices';
import { ListingInsights, Ranking, SurveyInsights } from './insights';
import { BoroughRents, RentBuckets } from './listing-figures';
import { MarketPage } from './market-page';
import { OwnerBoroughs, OwnerTotals } from './owner-figures';
import { BarFigure } from './plain-figures';
import { FigureGrid, Lacking, Section, SourcedStats } from './section';
import { NoSurvey } from './survey-figures';

function CityStats({ site, market }: { site: Site; market: MarketSummary }) {
  const city = shownFigures(market.city);
  const { lowRate, highRate } = city;
  return (
    <SourcedStats
      source={{ ...fromListings(site, city.sampleSize), sampleSize: plural(city.sampleSize, 'priced listing') }}
      stats={[
        {
          label: 'Available or coming soon',
          value: count(city.availableCount),
          note: `${plural(city.buildingCount, 'building')} with space on the market`,
        },
        {
          label: 'Median asking rent per sq ft',
          value: known(city.medianRate, money),
          note: lowRate && highRate ? `The middle half ask ${money(lowRate)} to ${money(highRate)}` : undefined,
        },
        {
          label: 'Space on the market',
          value: known(city.totalSize || null, area),
          note: listingsNote(city.sizeSampleSize, 'a size'),
        },
        {
          label: 'Median days on market',
          value: known(city.medianDays, count),
          note: listingsNote(city.daysSampleSize, 'a date'),
        },
      ]}
    />
  );
}

function SignedRents({ site, report }: { site: Site; report: MarketReport }) {
  const boroughs = BOROUGHS.flatMap(({ name }) => {
    const signed = report.signed[name];
    const value = shownRate(signed);
    return signed && value ? { label: name, value, note: plural(signed.sampleSize, 'lease'), signed } : [];
  }).sort((a, b) => b.value - a.value);
  const [top] = boroughs;
  if (!top) {
    return (
      <Lacking title="No signed rents yet">
        A borough’s figure takes {MIN_SAMPLE_SIZE} reported leases from the last 12 months. Tenants often sign for less
        than was asked.
      </Lacking>
    );
  }
  return (
    <BarFigure
      title={`Tenants in ${top.label} signed at ${money(top.value)} per sq ft`}
      units="Median starting rent of leases signed in the last 12 months, dollars per sq ft a year"
      source={fromLeases(
        site,
        boroughs.map(({ signed }) => signed),
      )}
      today={site.today}
      file="signed-rent-by-borough"
      of="Borough"
      measure={{ heading: 'Median signed rent per sq ft', format: money }}
      bars={boroughs}
    />
  );
}

type Props = { site: Site; market: MarketSummary; report: MarketReport; publisher: string | null };

export function OverviewView({ site, market, report, publisher }: Props) {
  const { today } = site;
  const surveys = surveysOf(report.snapshots);
  const survey = chooseSurvey(surveys, publisher);
  return (
    <MarketPage site={site} path="/market-overview">
      <Section title="On the market today">
        <CityStats {...{ site, market }} />
        <FigureGrid>
          <BoroughRents {...{ site, market }} />
          <SignedRents {...{ site, report }} />
          <RentBuckets {...{ site, report }} />
        </FigureGrid>
      </Section>
      <Section
        id="insights"
        title="Neighborhoods that stand out"
        lede="Picked by fixed rules, from one source at a time."
      >
        {surveys.length > 1 && (
          <ChoiceForm action="/market-overview">
            <PublisherChoice surveys={surveys} chosen={survey} />
          </ChoiceForm>
        )}
        {survey ? (
          <>
            <SurveyInsights {...{ survey, today }} />
            <FigureGrid>
              <Ranking {...{ survey, today }} of="opportunities" />
              <Ranking {...{ survey, today }} of="performers" />
            </FigureGrid>
          </>
        ) : (
          <>
            <ListingInsights {...{ site, market }} />
            <NoSurvey>
              Hot markets, opportunities and strong performers are judged on vacancy, occupancy and rent growth, from a
              publisher’s survey.
            </NoSurvey>
          </>
        )}
      </Section>
      <Section
        title="The city as a whole"
        lede="The site owner’s estimates for all office space. They carry no date, and their three totals of inventory differ, so each is shown as given."
      >
        <OwnerTotals />
        <OwnerBoroughs />
      </Section>
    </MarketPage>
  );
}
