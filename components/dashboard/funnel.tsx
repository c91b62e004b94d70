import { Tabs } from '#components/admin/tabs';
import { BarChart } from '#components/charts/bar-chart';
import { Figure } from '#components/charts/figure';
import { Notice } from '#components/ui/notice';
import { Stats } from '#components/ui/stats';
import { FUNNEL_DAYS, funnelFinding, funnelSteps, type Period } from '#lib/domain/dashboard/funnel';
import type { FunnelCounts } from '#lib/domain/dashboard/shapes';
import { count, dateText, plural } from '#lib/domain/format';

const METHOD =
  'A visit is one browser tab. It has searched once it uses the search box or a filter, and inquired once it sends an inquiry or a tour request. Steps count in any order. Browsers without JavaScript are not counted, nor an admin’s searches once the site is public.';

function FunnelChart({ counts, period }: { counts: FunnelCounts; period: Period }) {
  const { searched, inquiredOtherwise, earlierSearches } = counts;
  const remarks = [
    inquiredOtherwise > 0 &&
      `Another ${plural(inquiredOtherwise, 'visit')} inquired without taking both earlier steps.`,
    earlierSearches > 0 && `Left out: ${plural(earlierSearches, 'search', 'searches')} from before views were counted.`,
    METHOD,
  ]
    .filter(Boolean)
    .join(' ');
  const dates = `${dateText(period.firstDay)} to ${dateText(period.lastDay)}, New York time`;
  if (searched === 0)
    return (
      <Notice icon="search" title="No searches to follow yet">
        <span className="text-sm">
          {dates}. {remarks}
        </span>
      </Notice>
    );

  const steps = funnelSteps(counts);
  return (
    <Figure
      title={funnelFinding(counts)}
      units={`Visits, ${dates}`}
      source={{ name: 'This site’s own records', date: period.lastDay }}
      table={{
        columns: [{ heading: 'Step' }, { heading: 'Visits', format: count }],
        rows: steps.map(({ label, value }) => [label, value]),
      }}
      file="funnel"
      note={remarks}
    >
      <BarChart name="Visits at each step" bars={steps} format={count} />
    </Figure>
  );
}

export function Funnel({ counts, period }: { counts: FunnelCounts; period: Period }) {
  const tabs = FUNNEL_DAYS.map((days) => ({
    label: `${days} days`,
    href: `/admin/dashboard?days=${days}`,
    isCurrent: days === period.days,
  }));
  const stats = [
    { label: 'Listing views', value: count(counts.views), note: 'Once a visit for each' },
    { label: 'Email presses', value: count(counts.emailPresses), note: 'These bypass the inbox' },
    { label: 'Leads', value: count(counts.leads), note: 'Every kind, less spam' },
    { label: 'Won', value: count(counts.won), note: 'Of those leads' },
  ];
  return (
    <section aria-labelledby="funnel">
      <h2 id="funnel" className="title-group">
        From search to inquiry
      </h2>
      <Tabs label="Period" tabs={tabs} />
      <FunnelChart {...{ counts, period }} />
      <div className="mt-5">
        <Stats stats={stats} />
      </div>
    </section>
  );
}
