import { forecastRent } from '#lib/domain/market/forecast';
import { monthlyFigures, rentTimeline, snapshotTimeline, type Timeline } from '#lib/domain/market/history';
import { fromListings, type Provenance } from '#lib/domain/market/provenance';
import { fromSeries, placeName, seriesOf, surveysOf } from '#lib/domain/market/snapshots';
import { SelectionForm } from './choices';
import { BacktestFigure, ForecastFigure, NoForecast } from './forecast-figures';
import { MarketPage } from './market-page';
import { ForecastMethod } from './method';
import { FigureGrid, Section } from './section';
import { TodayStats } from './today-stats';
import type { TrendProps } from './trend-figures';

type Props = {
  timeline: Timeline;
  source: Provenance;
  phrase: string;
  today?: string;
  publisher?: string;
  isTeaser?: boolean;
};

function Outlook({ publisher, isTeaser, ...props }: Props) {
  const forecast = forecastRent(props.timeline);
  if (!forecast.method) return <NoForecast declined={forecast} phrase={props.phrase} publisher={publisher} />;
  if (isTeaser) return <ForecastFigure {...props} forecast={forecast} as="h4" />;
  return (
    <FigureGrid>
      <ForecastFigure {...props} forecast={forecast} />
      <BacktestFigure {...props} forecast={forecast} />
    </FigureGrid>
  );
}

export function ListingsOutlook({ site, history, selection, isTeaser }: TrendProps & { isTeaser?: boolean }) {
  const source = fromListings(site, monthlyFigures(history).at(-1)?.sampleSize ?? 0);
  return <Outlook timeline={rentTimeline(history)} phrase={selection.phrase} {...{ source, isTeaser }} />;
}

export function ForecastView(props: TrendProps) {
  const { site, history, selection } = props;
  return (
    <MarketPage site={site} path="/predictive-analytics">
      <div className="grid grid-cols-1 gap-8">
        <SelectionForm action="/predictive-analytics" selection={selection} />
        <Section
          title="From this site’s listings"
          lede="The median asking rent, and how the method would have done in the past."
        >
          <ListingsOutlook {...props} />
        </Section>
      </div>
      {surveysOf(history.snapshots.filter((snapshot) => snapshot.asking_rent !== null)).map(
        ({ publisher, snapshots }) => {
          const reports = seriesOf(snapshots, 'asking_rent');
          const [first, latest] = [reports[0], reports.at(-1)];
          return (
            first &&
            latest && (
              <Section
                key={publisher}
                title={`From ${publisher}`}
                lede="This site’s forecast of the publisher’s series, which covers every type of space."
              >
                <Outlook
                  timeline={snapshotTimeline(snapshots, 'asking_rent')}
                  source={fromSeries(first, latest)}
                  phrase={`in ${placeName(latest)}`}
                  today={site.today}
                  publisher={publisher}
                />
              </Section>
            )
          );
        },
      )}
      <Section title={`Today ${selection.phrase}`}>
        <TodayStats {...props} />
      </Section>
      <Section title="How the forecast is made">
        <div data-method className="prose">
          <ForecastMethod />
        </div>
      </Section>
    </MarketPage>
  );
}
