import type { Bar } from '#components/charts/bar-chart';
import { money, percent } from '#lib/domain/market/formats';
import { snapshotTimeline, timelineLabels, yearChange } from '#lib/domain/market/history';
import {
  fromSeries,
  fromSurvey,
  placeName,
  rankBy,
  sampleText,
  seriesOf,
  type Ranked,
  type Survey,
} from '#lib/domain/market/snapshots';
import { MEASURES } from '#lib/domain/market/measures';
import { BarFigure, courseText, LineFigure, type Frame } from './plain-figures';
import { Lacking } from './section';

export function NoSurvey({ children }: { children: string }) {
  return <Lacking title="No publisher’s figures yet">{children}</Lacking>;
}

export const surveyBars = (ranked: Ranked[]): Bar[] =>
  ranked.map(({ snapshot, value }) => ({
    label: placeName(snapshot),
    value,
    note: `${snapshot.period}, ${sampleText(snapshot)}`,
  }));

export const sourceOfRanked = ({ publisher }: Survey, ranked: Ranked[]) =>
  fromSurvey({ publisher, snapshots: ranked.map(({ snapshot }) => snapshot) });

type Props = { survey: Survey; today: string; as?: Frame['as'] };

export function VacancyRanking({ survey, today, as, limit }: Props & { limit?: number }) {
  const ranked = rankBy(survey.snapshots, 'vacancy_rate');
  const bars = surveyBars(ranked);
  const [high, low] = [bars[0], bars.at(-1)];
  if (!high || !low) return null;
  const lowest = limit ? '' : `, and lowest in ${low.label}, at ${percent(low.value)}`;
  return (
    <BarFigure
      title={
        low === high
          ? `Vacancy in ${high.label} is ${percent(high.value)}`
          : `Vacancy is highest in ${high.label}, at ${percent(high.value)}${lowest}`
      }
      units="Vacant space as a share of inventory"
      source={sourceOfRanked(survey, ranked)}
      file="vacancy-by-neighborhood"
      measure={MEASURES.vacancy_rate}
      bars={bars.slice(0, limit)}
      {...{ today, as }}
    />
  );
}

/** One neighborhood over time, from a survey of its snapshots, oldest first. Nothing, with fewer than two. */
export function SurveyTrend({ survey, today, as, measure }: Props & { measure: 'asking_rent' | 'vacancy_rate' }) {
  const timeline = snapshotTimeline(survey.snapshots, measure);
  const reports = seriesOf(survey.snapshots, measure);
  const [first, latest] = [reports[0], reports.at(-1)];
  const change = yearChange(timeline.values, timeline.monthsApart);
  if (!first || !latest || !change) return null;

  const labels = timelineLabels(timeline);
  const { heading, format } = MEASURES[measure];
  const { start, end, from, to } = change;
  const isRent = measure === 'asking_rent';
  return (
    <LineFigure
      title={
        isRent
          ? `${survey.publisher}: rent in ${placeName(latest)} ${courseText({ ...timeline, labels, format: money })}`
          : `Vacancy in ${placeName(latest)} went from ${format(from)} in ${labels[start]} to ${format(to)} in ${labels[end]}`
      }
      units={
        isRent
          ? 'Asking rent as the publisher reports it, dollars per sq ft a year'
          : 'Vacant space as a share of inventory'
      }
      source={fromSeries(first, latest)}
      file={`${latest.neighborhood_slug}-${measure.replace('_', '-')}`}
      series={[{ name: heading, values: timeline.values }]}
      startsAtZero={!isRent}
      {...{ labels, format, today, as }}
    />
  );
}
