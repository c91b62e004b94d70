import { Figure } from '#components/charts/figure';
import type { Table } from '#components/charts/figure-table';
import { LineChart } from '#components/charts/line-chart';
import { Stats } from '#components/ui/stats';
import { searchLabel } from '#lib/domain/alerts/saved-search';
import { demandByNeighborhood, demandBySize, percent } from '#lib/domain/analytics/demand';
import { daysOf, type Period } from '#lib/domain/analytics/period';
import type { AlikeSearches, SearchReport } from '#lib/domain/analytics/shapes';
import { count, dateText, plural } from '#lib/domain/format';
import type { Provenance } from '#lib/domain/market/provenance';
import { searchUrl } from '#lib/domain/search/search-url';
import { DemandFigure } from './demand-figure';

function searchTable(
  searches: AlikeSearches[],
  counts: Record<string, 'visits' | 'unanswered' | 'opened' | 'results'>,
) {
  const label = (search: AlikeSearches) =>
    search.typed && search.typed !== search.filters.q?.toLowerCase()
      ? `${searchLabel(search.filters)} (typed “${search.typed}”)`
      : searchLabel(search.filters);
  return {
    columns: [{ heading: 'Search' }, ...Object.keys(counts).map((heading) => ({ heading, format: count }))],
    rows: searches.map((search) => [label(search), ...Object.values(counts).map((name) => search[name])]),
    links: searches.map(({ filters }) => searchUrl(filters)),
  } satisfies Table;
}

function DailyFigure({ days, period, source }: Pick<SearchReport, 'days'> & { period: Period; source: Provenance }) {
  const rows = daysOf(period).map((day): [string, number] => [day, days[day] ?? 0]);
  const [day, most] = rows.reduce((busiest, row) => (row[1] >= busiest[1] ? row : busiest));
  return (
    <Figure
      as="h2"
      title={`The busiest day was ${dateText(day)}, with ${plural(most, 'search', 'searches')}`}
      units="Searches a day"
      file="searches-by-day"
      source={source}
      table={{ columns: [{ heading: 'Day' }, { heading: 'Searches', format: count }], rows }}
    >
      <LineChart
        name="Searches a day"
        labels={rows.map(([date]) => dateText(date).replace(/,.*/, ''))}
        series={[{ name: 'Searches', values: rows.map(([, searches]) => searches) }]}
        format={(value) => value.toLocaleString('en-US')}
        startsAtZero
      />
    </Figure>
  );
}

type Props = { report: SearchReport; period: Period; hasSampleSpaces: boolean };

export function SearchReportView({ report, period, hasSampleSpaces }: Props) {
  const { totals, top, empty } = report;
  const sampleSize = plural(totals.searches, 'search', 'searches');
  const source = { name: `Searches on this site from ${dateText(period.from)}`, date: period.to, sampleSize };
  const withSpaces = {
    ...source,
    name: `Listings, and searches from ${dateText(period.from)}`,
    isSample: hasSampleSpaces,
  };
  const share = (searches: number) => ({
    value: count(searches),
    note: `${percent(searches / totals.searches)} of searches`,
  });
  return (
    <div className="grid grid-cols-1 gap-6">
      <Stats
        stats={[
          { label: 'Searches', value: count(totals.searches) },
          { label: 'Visits that searched', value: count(totals.visits) },
          { label: 'Found nothing', ...share(totals.empty) },
          { label: 'Opened a space', ...share(totals.opened) },
        ]}
      />
      {period.from < period.to && <DailyFigure days={report.days} {...{ period, source }} />}
      <div className="grid grid-cols-1 gap-6 xl:grid-cols-2">
        <DemandFigure
          subject="Neighborhood"
          rows={demandByNeighborhood(report.neighborhoods)}
          source={withSpaces}
          note="The chart has the ten most wanted, and the table has all. Spaces are those available or coming soon today."
        />
        <DemandFigure
          subject="Size"
          rows={demandBySize(report.sizes)}
          source={withSpaces}
          note="A search counts at the middle of its range, or at its one end. Spaces of unknown size are left out."
        />
      </div>
      <Figure
        as="h2"
        title="Top searches"
        units="Visits that made each search, how many of them opened a space, and what it last found"
        file="top-searches"
        source={source}
        table={searchTable(top, { Visits: 'visits', Opened: 'opened', Results: 'results' })}
      />
      {empty.length > 0 && (
        <Figure
          as="h2"
          title="Searches with no result"
          units="Visits that found nothing. These are the spaces to ask landlords for"
          file="searches-with-no-result"
          source={source}
          table={searchTable(empty, { Visits: 'unanswered', 'Latest results': 'results' })}
        />
      )}
    </div>
  );
}
