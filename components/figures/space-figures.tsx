import { PageSection } from '#components/admin/page-section';
import { Tabs } from '#components/admin/tabs';
import { RentStanding } from '#components/comparables/rent-standing';
import { Stats } from '#components/ui/stats';
import { FIGURE_NAMES, FIGURES, PERIODS, totalOf, viewsBeginNote } from '#lib/domain/figures/figures';
import type { SpaceReport } from '#lib/domain/figures/report';
import { count, dateText } from '#lib/domain/format';
import { isDoubtfulRate, type Listing } from '#lib/domain/listings/listing';
import type { Site } from '#lib/domain/site/site';
import { ActivityCharts } from './activity-charts';
import { MissedSearches } from './missed-searches';

function whyNoStanding({ rent, squareFeet, rentPerSqFt }: Listing) {
  if (rent === null) return 'The listing shows no rent, so there is none to compare.';
  if (squareFeet === null) return 'Rents are compared per sq ft, and the listing gives no size.';
  if (isDoubtfulRate(rentPerSqFt)) return 'The rent is too far out for the size to be compared.';
  return 'Too few similar spaces are listed nearby to compare it with.';
}

/** For the landlord and the desk alike. `path` is the page that it is on. */
export function SpaceFigures({ report, site, path }: { report: SpaceReport; site: Site; path: string }) {
  const { listing, period, steps, heldFrom, viewsBeginOn, standing } = report;
  const totals = totalOf(steps);
  const source = { name: `Visits to ${site.name}`, date: site.today };
  const notes = [
    FIGURE_NAMES.every((name) => totals[name] === 0) && 'Nobody has opened, saved or asked about it in this period.',
    heldFrom ? `Figures begin on ${dateText(heldFrom)}, when this space passed to you.` : viewsBeginNote(viewsBeginOn),
  ];
  return (
    <div id="figures" className="grid scroll-mt-20 grid-cols-1 gap-8">
      <div>
        <Tabs
          label="Period of the figures"
          tabs={Object.entries(PERIODS).map(([name, { label }]) => ({
            label: `Last ${label}`,
            href: `${path}?period=${name}#figures`,
            isCurrent: name === period,
          }))}
        />
        <PageSection title="Interest" note={notes.filter(Boolean).join(' ')}>
          <Stats stats={FIGURE_NAMES.map((name) => ({ label: FIGURES[name].label, value: count(totals[name]) }))} />
          <ActivityCharts {...{ report, source }} />
        </PageSection>
      </div>
      <PageSection title="Searches that it missed">
        <MissedSearches {...{ report, source }} />
      </PageSection>
      {standing ? (
        <RentStanding {...{ standing, site }} slug={listing.slug} />
      ) : (
        <PageSection title="How the rent compares">
          <p className="text-muted">{whyNoStanding(listing)}</p>
        </PageSection>
      )}
    </div>
  );
}
