import { PlaceHeader } from '#components/places/place-header';
import { CensusChart } from '#components/records/census-chart';
import { CensusSource } from '#components/records/census-source';
import { DemographicsTable } from '#components/records/demographics-table';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { Divider } from '#components/ui/divider';
import { NEIGHBORHOODS_BY_BOROUGH } from '#lib/domain/places/neighborhoods';
import { datasetPage } from '#lib/domain/records/datasets';
import { pageMetadata } from '#lib/seo/metadata';
import { demographicsData, DEMOGRAPHICS_PAGE } from '#lib/seo/records';
import { getCensus } from '#lib/server/records/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), DEMOGRAPHICS_PAGE);

export default async function DemographicsPage({ params }: BrandProps) {
  const [site, census] = await Promise.all([getSite((await params).brand), getCensus()]);
  const parts = [
    ...NEIGHBORHOODS_BY_BOROUGH,
    { slug: 'compared', name: 'Rents and incomes compared' },
    { slug: 'method', name: 'How to read this' },
  ];
  return (
    <div className="page">
      <JsonLd data={demographicsData(site, census)} />
      <Breadcrumbs site={site} crumbs={[{ name: 'Demographics', path: DEMOGRAPHICS_PAGE.path }]} />
      <PlaceHeader title="Demographics and rental data" lede={DEMOGRAPHICS_PAGE.description}>
        {parts.map(({ slug, name }) => (
          <a key={slug} href={`#${slug}`} className="link py-0.5">
            {name}
          </a>
        ))}
      </PlaceHeader>
      {site.catalogue.isSample && (
        <p className="mb-5 text-sm font-semibold">The figures on this page are real, not sample data.</p>
      )}
      {NEIGHBORHOODS_BY_BOROUGH.map(({ slug, name, places }) => (
        <section key={slug} id={slug} className="mb-12">
          <Divider variant="gradient" />
          <h2 className="title-section mt-4">{name}</h2>
          <DemographicsTable places={places} census={census} />
          <CensusSource census={census} />
        </section>
      ))}
      <section id="compared">
        <h2 className="title-section mb-5">Rents and incomes compared</h2>
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          <CensusChart census={census} measure="rent" />
          <CensusChart census={census} measure="income" />
        </div>
      </section>
      <section id="method" className="prose mt-14 text-base">
        <h2>How to read this</h2>
        <p>
          The survey is published for the city’s 2020 Neighborhood Tabulation Areas, which do not follow the names that
          tenants use. Each neighborhood lists the areas that stand for it. Some share one: DUMBO’s figures are those of
          all Downtown Brooklyn-DUMBO-Boerum Hill, so populations here cannot be added up.
        </p>
        <p>
          Where a neighborhood has several areas, their counts are added and their commutes averaged. Medians cannot be
          combined, so they run from the lowest area’s to the highest’s. A plus sign marks the highest figure that the
          survey reports.
        </p>
        <p>
          Rent is what residents already pay for homes, regulated and public housing included. It is not today’s asking
          rent, and not the rent of offices. Every figure is an estimate from a sample:{' '}
          <a href={datasetPage('acs')}>Population FactFinder</a> has each one’s margin of error.
        </p>
      </section>
    </div>
  );
}
