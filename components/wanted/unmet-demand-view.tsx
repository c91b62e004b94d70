import { PageSection } from '#components/admin/page-section';
import { Figure } from '#components/charts/figure';
import { PairedBars } from '#components/charts/paired-bars';
import { Link } from '#components/ui/link';
import type { Period } from '#lib/domain/analytics/period';
import { count, dateText, plural } from '#lib/domain/format';
import { DESK_WANTED_PAGE } from '#lib/domain/wanted/pages';
import type { UnmetDemand } from '#lib/domain/wanted/shapes';
import { unmetFinding, unmetRows } from '#lib/domain/wanted/unmet-demand';

const MOST_BARS = 8;
const NOTES: Record<string, string> = {
  Neighborhood: 'A search that names several places counts in each. The table has them all.',
  Size: 'A search counts at the middle of its range, or at its one end.',
  Budget: 'Dollars a month, at the top of each range. A budget by the square foot is left out.',
};

export function UnmetDemandView({ demand, period }: { demand: UnmetDemand; period: Period }) {
  const { posts, visits } = demand;
  const source = {
    name: `Posts, and searches that found nothing, from ${dateText(period.from)}`,
    date: period.to,
    sampleSize: `${plural(posts, 'post')} and ${plural(visits, 'visit')}`,
    isSample: demand.hasSamplePosts,
  };
  const seePosts = (
    <Link href={`${DESK_WANTED_PAGE}?tab=all`} className="button button-small">
      See the posts
    </Link>
  );
  return (
    <PageSection
      title="Unmet demand"
      note="Tenants’ confirmed posts and, apart from them, visits with a search that found nothing. One person may be in both."
      actions={seePosts}
    >
      {posts + visits === 0 ? (
        <p className="text-muted">Nobody posted a search in this period, and no search found nothing.</p>
      ) : (
        <div className="grid grid-cols-1 gap-6 xl:grid-cols-3">
          {Object.entries(unmetRows(demand)).map(([subject, rows]) => {
            const name = subject.toLowerCase();
            const columns = [
              { heading: subject },
              ...['Posts', 'Visits'].map((heading) => ({ heading, format: count })),
            ];
            return (
              <Figure
                key={subject}
                title={unmetFinding(rows, name)}
                units={`Unmet demand by ${name}`}
                file={`unmet-demand-by-${name}`}
                table={{ columns, rows: rows.map((row) => [row.label, row.posts, row.visits]) }}
                note={NOTES[subject]}
                source={source}
              >
                <PairedBars
                  name={`Unmet demand by ${name}`}
                  series={['Posts', 'Visits that found nothing']}
                  pairs={rows.slice(0, MOST_BARS).map((row) => ({
                    label: row.label,
                    bars: [
                      { value: row.posts, text: plural(row.posts, 'post') },
                      { value: row.visits, text: plural(row.visits, 'visit') },
                    ],
                  }))}
                />
              </Figure>
            );
          })}
        </div>
      )}
    </PageSection>
  );
}
