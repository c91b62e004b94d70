import { IfBuildings } from '#components/buildings/if-buildings';
import { SourceLine } from '#components/charts/source-line';
import { count, dateText, plural } from '#lib/domain/format';
import { downloadPath, type Download } from '#lib/domain/market/downloads';
import { fromListings, type Provenance } from '#lib/domain/market/provenance';
import type { Holding, MarketReport, MarketSummary } from '#lib/domain/market/shapes';
import { fromSurvey, surveysOf } from '#lib/domain/market/snapshots';
import type { Site } from '#lib/domain/site/site';
import { Coverage } from './coverage';
import { MarketPage } from './market-page';
import { Method } from './method';
import { MoreLink, Section } from './section';

const OTHER_DATA = {
  '/dob-permits': 'Building permits',
  '/nyc-demographics-rental-data': 'Demographics and rental data',
  '/api': 'API reference',
};

type CardProps = {
  title: string;
  about: string;
  holding: Holding;
  /** What the holding counts. */
  unit: string;
  sources: Provenance[];
  files: Partial<Record<Download, string>>;
  today: string;
};

function SourceCard({ title, about, holding: { count: held, first, last }, unit, sources, files, today }: CardProps) {
  return (
    <li data-figures className="card p-4 sm:p-5">
      <h3 className="title-group">{title}</h3>
      <p className="mt-1 text-[0.9375rem] text-muted">{about}</p>
      {first && last ? (
        <>
          <p className="mt-4 text-3xl font-bold tracking-tight">{count(held)}</p>
          <p className="mb-3 text-sm">
            {unit}, {[...new Set([first, last])].map(dateText).join(' to ')}
          </p>
          <div className="mb-3 flex-1">
            {sources.map((source) => (
              <SourceLine key={source.name} {...{ source, today }} />
            ))}
          </div>
          <div className="grid justify-items-start border-t pt-2 text-sm font-semibold">
            {Object.entries(files).map(([file, label]) => (
              <a key={file} href={downloadPath(file as Download)} download className="link py-1.5">
                {label} (CSV)
              </a>
            ))}
          </div>
        </>
      ) : (
        <p className="mt-4 font-semibold">None yet</p>
      )}
    </li>
  );
}

export function DataView({ site, market, report }: { site: Site; market: MarketSummary; report: MarketReport }) {
  const { today, catalogue } = site;
  const { events, snapshots, leases } = report.holdings;
  const leaseSource = {
    name: 'Signed leases, pooled across the reporters named in the CSV',
    date: leases.last,
    sampleSize: plural(leases.count, 'lease'),
    isSample: catalogue.isSample,
  };
  return (
    <MarketPage site={site} path="/data">
      <Section id="sources" title="Three sources, free to download">
        <ul className="grid grid-cols-1 gap-5 lg:grid-cols-3">
          <SourceCard
            title="Listings and their history"
            about="What landlords ask here, and each change of rent or status since."
            holding={events}
            unit="Recorded states"
            sources={[fromListings(site, catalogue.listingCount)]}
            files={{ 'neighborhoods.csv': 'Rents by neighborhood', 'history.csv': 'Monthly history' }}
            today={today}
          />
          <SourceCard
            title="Market snapshots"
            about="What publishers report for a neighborhood: rent, vacancy, inventory and more."
            holding={snapshots}
            unit="Snapshots"
            sources={surveysOf(report.snapshots).map(fromSurvey)}
            files={{ 'snapshots.csv': 'All snapshots' }}
            today={today}
          />
          <SourceCard
            title="Signed leases"
            about="What tenants agreed to: starting rent, term, free months and allowance. They are one source, pooled across their reporters."
            holding={leases}
            unit="Leases"
            sources={[leaseSource]}
            files={{ 'leases.csv': 'All leases' }}
            today={today}
          />
        </ul>
        <div className="flex flex-wrap gap-x-8 empty:hidden">
          {Object.entries(OTHER_DATA).map(([href, label]) => (
            <MoreLink key={href} href={href}>
              {label}
            </MoreLink>
          ))}
          <IfBuildings>
            <MoreLink href="/buildings">Buildings</MoreLink>
          </IfBuildings>
        </div>
      </Section>
      <div className="grid grid-cols-1 items-start gap-14 lg:grid-cols-2">
        <Section id="method" title="Method">
          <Method />
        </Section>
        <Section title="Where the data is thin">
          <Coverage {...{ site, market, report }} />
        </Section>
      </div>
    </MarketPage>
  );
}
